import * as fc from 'fast-check';
import type { Box } from '../page/box';
import type { Page } from '../page/page';
import { type Drawn, drawPage } from '../page/testing';

interface Shape {
  tag: string;
  across: boolean;
  painted: boolean;
  fontSize: number;
  words: number;
  /** Pixels by which it strays out of its place. */
  stray: number;
  children: Shape[];
}

const { shape } = fc.letrec<{ shape: Shape }>((tie) => ({
  shape: fc.record({
    tag: fc.constantFrom('div', 'div', 'section', 'p', 'h2', 'ul', 'li', 'a', 'span'),
    across: fc.boolean(),
    painted: fc.boolean(),
    fontSize: fc.constantFrom(12, 16, 16, 24, 40),
    words: fc.constantFrom(1, 2, 5, 12, 70),
    stray: fc.constantFrom(0, 0, 0, 0, 90),
    children: fc.oneof(
      { maxDepth: 4, depthIdentifier: 'shape' },
      fc.constant([]),
      fc.array(tie('shape'), { minLength: 1, maxLength: 4, depthIdentifier: 'shape' }),
    ),
  }),
}));

function draw({ tag, across, painted, fontSize, words, stray, children }: Shape, place: Box): Drawn {
  const box = { ...place, x: place.x + stray };
  const [width, height] = across
    ? [box.width / children.length, box.height]
    : [box.width, box.height / children.length];
  const cell = (index: number): Box => ({
    x: box.x + (across ? index * width : 0),
    y: box.y + (across ? 0 : index * height),
    width,
    height,
  });
  return {
    tag,
    box,
    style: {
      fontSize,
      display: tag === 'span' ? 'inline' : 'block',
      position: stray ? 'absolute' : 'static',
      backgroundColor: [200, 200, 0, Number(painted)],
    },
    children: children.length ? children.map((child, index) => draw(child, cell(index))) : ['word '.repeat(words)],
  };
}

/** Pages of nested rows and columns, for property tests. */
export const anyPage: fc.Arbitrary<Page> = fc.array(shape, { minLength: 1, maxLength: 5 }).map((bands) =>
  drawPage(
    bands.map((band, index) => draw(band, { x: 0, y: 600 * index, width: 1280, height: 600 })),
    { height: 600 * bands.length },
  ),
);
