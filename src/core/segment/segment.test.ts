import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains } from '../page/box';
import { textsIn } from '../page/nodes';
import { at, drawPage } from '../page/testing';
import { outlineOf } from './outline';
import { leavesOf } from './read';
import { refOf, resolveRef } from './refs';
import { segment } from './segment';
import { anyPage } from './testing';

const holds = (property) =>
  fc.assert(
    fc.property(anyPage, (page) => property(segment(page), page)),
    { seed: 7, numRuns: 300 },
  );

test('all visible text is in exactly one leaf', () =>
  holds((tree, page) => {
    const found = leavesOf(tree, 0).flatMap((leaf) => textsIn(page, leaf.nodes).map(({ id }) => id));
    expect(found.sort((a, b) => a - b)).toEqual(textsIn(page, [page.body]).map(({ id }) => id));
  }));

test('every region contains its children', () =>
  holds(({ regions }) => {
    for (const region of regions.slice(1)) expect(contains(regions[region.parent].box, region.box)).toBe(true);
  }));

test("a region's name leads back to the same leaves", () =>
  holds((tree) => {
    for (const { id } of tree.regions.slice(1))
      expect(leavesOf(tree, resolveRef(tree, refOf(tree, id)))).toEqual(leavesOf(tree, id));
  }));

const text = (tag, y, words, fontSize = 16) => ({
  tag,
  box: at(40, y, 800, 40),
  style: { fontSize },
  children: [words],
});
const story = drawPage(
  [
    {
      tag: 'div',
      box: at(0, 900, 1280, 300),
      children: [text('h2', 900, 'Title', 30), text('p', 950, 'one '.repeat(9)), text('p', 1000, 'two '.repeat(9))],
    },
  ],
  { height: 1200 },
);
const named = (tree, role) => tree.regions.filter((region) => region.role === role).map(({ id }) => refOf(tree, id));

test('prose can be split into its paragraphs, and those merged again', () => {
  const split = { kind: 'split', side: 'content', region: named(segment(story), 'prose')[0] };
  const paragraphs = named(segment(story, [split]), 'text');
  expect(paragraphs).toHaveLength(2);
  expect(outlineOf(segment(story, [split, { kind: 'merge', side: 'content', regions: paragraphs }]))).toBe(
    outlineOf(segment(story)),
  );
  expect(outlineOf(segment(story, [split], 'layout'))).toBe(outlineOf(segment(story)));
});

test('an empty page has only its root', () => {
  expect(segment(drawPage([])).regions).toHaveLength(1);
});

test('a page with too many regions has its deepest groups folded, and keeps every text', () => {
  const tags = ['h4', 'address', 'center'];
  const branch = (from, count) =>
    count === 1
      ? text(tags[from % 3], 100 + 40 * from, `Line ${from}`, 12 + (from % 7))
      : {
          tag: from % (2 * count) ? 'fieldset' : 'figure',
          box: at(40, 100 + 40 * from, 800, 40 * count),
          children: [branch(from, count / 2), branch(from + count / 2, count / 2)],
        };
  const page = drawPage([branch(0, 2048)], { height: 82100 });
  const tree = segment(page);
  expect(tree.regions.length).toBeLessThan(2010);
  expect(leavesOf(tree, 0).flatMap(({ nodes }) => textsIn(page, nodes))).toHaveLength(2048);
});
