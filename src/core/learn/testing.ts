import type { Weights } from '../match/mapping';
import { at, drawPage } from '../page/testing';
import { refOf } from '../segment/refs';
import { segment } from '../segment/segment';
import { pairOf, predict } from './pair';

/** A heading, a paragraph and a picture in each of two bands. The seed varies the sizes and the amount of text. */
export function storyPage(seed: number) {
  const band = (y: number, words: number) => ({
    tag: 'section',
    box: at(0, y, 1280, 500),
    style: { backgroundColor: [y ? 240 : 200, 240, 240, 1] },
    children: [
      {
        tag: y ? 'h2' : 'h1',
        box: at(40, y + 40, 600, 50),
        style: { fontSize: (y ? 26 : 40) + seed },
        children: ['Secret title'],
      },
      {
        tag: 'p',
        box: at(40, y + 120, 500 + 10 * seed, 80),
        attributes: { title: 'Secret' },
        children: ['Secret 42, café. '.repeat(words)],
      },
      ...(y ? [] : [{ tag: 'img', box: at(760, 40, 400, 300), attributes: { src: '/assets/secret.png' } }]),
    ],
  });
  const page = drawPage([band(0, 4 + seed), band(500, 9 + seed)], { height: 1000 });
  const graphic = { url: '/assets/secret.png', source: 'image', width: 800, height: 600, color: [9, 9, 9, 1] };
  page.nodes.find(({ tag }) => tag === 'img').graphic = { ...graphic, monochrome: false, cutOut: false };
  return page;
}

/** A pair with a pin on each content region of a role: to no match, or to what some weights choose. */
export function storyPair(seed: number, role: string, choose: 'no-match' | Weights) {
  const [content, layout] = [seed, seed + 1].map((each) => segment(storyPage(each)));
  const example = { id: `story-${seed}`, content: `page-${seed}`, layout: `page-${seed + 1}`, edits: [] };
  const edges = choose === 'no-match' ? [] : predict(pairOf(example, content, layout), choose).edges;
  const edits = content.regions
    .filter((region) => region.role === role)
    .map(({ id }) => {
      const partner = edges.find((edge) => edge.content === id)?.layout ?? null;
      return { kind: 'confirm', content: refOf(content, id), layout: partner === null ? null : refOf(layout, partner) };
    });
  return pairOf({ ...example, edits }, content, layout);
}
