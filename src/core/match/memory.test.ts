import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { segment } from '../segment/segment';
import { anyPage } from '../segment/testing';
import { mapPages } from './map-pages';
import { Memory } from './memory';
import { PRIOR_WEIGHTS as weights } from './prior';
import { fastSearch } from './search/fast-search';

const anyPins = fc.array(fc.tuple(fc.nat(), fc.option(fc.nat())), { maxLength: 4 });
const pick = (tree, number) => 1 + (number % (tree.regions.length - 1));

test('a memory changes no mapping, as pins come and go', async () => {
  await fc.assert(
    fc.property(anyPage, anyPage, fc.array(anyPins, { minLength: 4, maxLength: 6 }), (first, second, steps) => {
      const [content, layout, memory] = [segment(first), segment(second), new Memory()];
      for (const picks of steps) {
        const pins = new Map(picks.map(([from, to]) => [pick(content, from), to === null ? null : pick(layout, to)]));
        expect(mapPages(content, layout, { weights, pins, memory })).toEqual(
          mapPages(content, layout, { weights, pins }),
        );
      }
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('moving a section solves nothing inside the sections again', async () => {
  const [content, layout] = (await fc.sample(anyPage, { seed: 5, numRuns: 40 }))
    .map((page) => segment(page))
    .toSorted((a, b) => b.regions.length - a.regions.length);
  const solved = [];
  const search = (problem) => (solved.push(problem), fastSearch(problem));
  const options = { weights, search, memory: new Memory() };
  const { edges } = mapPages(content, layout, options);
  const first = solved.splice(0).length;
  const moved = edges.find((edge) => content.sections.includes(edge.content) && edge.layout !== null);
  mapPages(content, layout, { ...options, pins: new Map([[moved.content, null]]) });
  expect(solved.length).toBeLessThan(first / 5);
});
