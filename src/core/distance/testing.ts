import { at, drawPage } from '../page/testing';
import { segment } from '../segment/segment';
import { describeDesign } from './descriptor';

/** A headline over rows of cards. */
export function cardsDesign({
  columns = 3,
  rows = 1,
  paper = [255, 255, 255, 1],
  ink = [20, 20, 20, 1],
  font = 'Arial',
} = {}) {
  const width = Math.floor(1200 / columns);
  const card = (column: number, y: number) => ({
    tag: 'article',
    box: at(40 + column * width, y, width - 20, 200),
    children: [
      { tag: 'h3', box: at(40 + column * width, y, width - 20, 30), style: { fontSize: 22 }, children: ['A card'] },
      {
        tag: 'p',
        box: at(40 + column * width, y + 40, width - 20, 96),
        children: ['Some words that say what it is about'],
      },
    ],
  });
  const sections = Array.from({ length: rows }, (_, row) => ({
    tag: 'section',
    box: at(0, 300 + row * 300, 1280, 300),
    children: Array.from({ length: columns }, (_, column) => card(column, 340 + row * 300)),
  }));
  const headline = { tag: 'h1', box: at(40, 140, 900, 60), style: { fontSize: 48 }, children: ['The headline'] };
  const style = { backgroundColor: paper, color: ink, fontFamily: font };
  return describeDesign(
    segment(drawPage([headline, ...sections] as never, { height: 500 + rows * 300, style: style as never })),
  );
}
