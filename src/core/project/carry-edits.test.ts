import { expect, test } from 'vitest';
import { carryEdits, editsWithout } from './carry-edits';

/** A body of paragraphs, so that the text at index i is node 2i + 2. A leading `#` makes a heading. */
function pageOf(...texts: string[]) {
  const element = (id, signature) => ({ kind: 'element', id, children: [id + 1], visibility: 'shown', signature });
  const nodes = texts.flatMap((text, index) => [
    element(2 * index + 1, text.startsWith('#') ? 1 : 2),
    { kind: 'text', id: 2 * index + 2, parent: 2 * index + 1, text, visibility: 'shown' },
  ]);
  return { body: 0, nodes: [element(0, 0), ...nodes] };
}

const ref = (first: number, last = first) => ({ first: 2 * first + 2, last: 2 * last + 2, role: 'text' });
const pin = (content, layout = ref(0)) => ({ kind: 'match', content, layout });

test('a pin follows its words past new content, and its other end stays', () => {
  const edits = carryEdits([pin(ref(1, 2))], 'content', pageOf('a', 'b', 'c'), pageOf('new', 'a', 'b', 'more', 'c'));
  expect(edits).toEqual([pin(ref(2, 4))]);
});

test('equal texts are told apart by their neighbours', () => {
  const before = pageOf('#Rye', 'Buy', '#Spelt', 'Buy');
  expect(carryEdits([pin(ref(3))], 'content', before, pageOf('#Spelt', 'Buy', '#Rye', 'Buy'))).toEqual([pin(ref(1))]);
});

test('a reworded text keeps its pin, and a removed one loses it', () => {
  const before = pageOf('#Prices', 'From 4', '#Hours');
  expect(carryEdits([pin(ref(1))], 'content', before, pageOf('#Prices', 'From 5', '#Hours'))).toEqual([pin(ref(1))]);
  expect(carryEdits([pin(ref(1))], 'content', before, pageOf('#Prices', '#Hours'))).toEqual([]);
});

test('another layout keeps only what was done to the content', () => {
  const own = [
    { kind: 'leave-out', content: ref(0) },
    { kind: 'split', side: 'content', region: ref(1) },
  ];
  const others = [
    pin(ref(0)),
    { kind: 'no-match', content: ref(1) },
    { kind: 'split', side: 'layout', region: ref(1) },
  ];
  expect(editsWithout([...others, ...own], 'layout')).toEqual(own);
});
