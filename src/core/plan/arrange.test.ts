import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapPages } from '../match/map-pages';
import { PRIOR_WEIGHTS } from '../match/prior';
import { DEFAULT_SETTINGS } from '../project/settings';
import { renderPlan } from '../render/render-plan';
import { leavesOf } from '../segment/read';
import { refOf } from '../segment/refs';
import { segment } from '../segment/segment';
import { anyPage } from '../segment/testing';
import { arrange } from './arrange';

const metadata = { title: '', description: '', lang: '' };
const options = { seed: 11, numRuns: 200 };

/** The page with each of its words numbered, so that they can be told apart in the result. */
function numbered(page, prefix) {
  let count = 0;
  return {
    ...page,
    nodes: page.nodes.map((node) =>
      node.kind === 'text' ? { ...node, text: node.text.replace(/word/g, () => `${prefix}${count++}x`) } : node,
    ),
  };
}

const wordsOf = (text) => [...new Set(text.match(/(mine|theirs)\d+x/g))].sort();
const arranged = (content, layout, edits = []) =>
  arrange({ content, layout, edits, settings: DEFAULT_SETTINGS, weights: PRIOR_WEIGHTS });

test("every word of the content is in the result and none of the layout's, whatever is pinned", async () => {
  await fc.assert(
    fc.property(anyPage, anyPage, fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 }), (first, second, picks) => {
      const [content, layout] = [numbered(first, 'mine'), numbered(second, 'theirs')];
      const pick = (page, number) => refOf(segment(page), 1 + (number % (segment(page).regions.length - 1)));
      const edits = picks.map(([from, to]) => ({
        kind: 'match',
        content: pick(content, from),
        layout: pick(layout, to),
      }));
      const { html } = renderPlan(arranged(content, layout, edits), { metadata, edits });
      expect(wordsOf(html)).toEqual(wordsOf(content.nodes.map((node) => node.text).join(' ')));
    }),
    options,
  );
});

test('each leaf has a link, and the same pages give the same plan', async () => {
  await fc.assert(
    fc.property(anyPage, anyPage, (content, layout) => {
      const { plan, links, content: tree } = arranged(content, layout);
      expect(arranged(content, layout).plan).toEqual(plan);
      const linked = new Set(links.map((link) => link.content));
      const isLinked = (region) =>
        region.parent >= 0 && (linked.has(region.id) || (region.parent > 0 && isLinked(tree.regions[region.parent])));
      expect(leavesOf(tree, 0).every(isLinked)).toBe(true);
    }),
    options,
  );
});

test('a leaf that is pinned to no match has no partner', async () => {
  await fc.assert(
    fc.property(anyPage, anyPage, (first, second) => {
      const [content, layout] = [segment(first), segment(second)];
      const matched = mapPages(content, layout, { weights: PRIOR_WEIGHTS }).edges.find(
        (edge) => edge.layout !== null && !content.regions[edge.content].children.length,
      );
      fc.pre(!!matched);
      const { edges } = mapPages(content, layout, { weights: PRIOR_WEIGHTS, pins: new Map([[matched.content, null]]) });
      expect(edges.find((edge) => edge.content === matched.content)).toMatchObject({ layout: null, pinned: true });
    }),
    { ...options, numRuns: 50 },
  );
});
