import { expect, test } from 'vitest';
import { PRIOR_WEIGHTS } from '../match/prior';
import { ancestryOf, consistencyOf, siblingsOf, statisticsOf } from './statistics';
import { storyPair } from './testing';

// Two sections (1 and 4) with two leaves each.
const tree = { regions: [-1, 0, 1, 1, 0, 4, 4].map((parent, id) => ({ id, parent, repeat: false })) };
const mappingOf = (...partners) => new Map(partners.map((partner, index) => [index + 1, partner]));
const straight = mappingOf(1, 2, 3, 4, 5, 6);
const strayed = mappingOf(1, 2, 6, 4, 5, null);

test('consistency is the share of regions that are assigned alike', () => {
  expect(consistencyOf(straight, strayed)).toBe(4 / 6);
});

test('a leaf that leaves its section breaks its ancestry and its group of siblings', () => {
  expect([ancestryOf(tree, tree, straight), siblingsOf(tree, tree, straight)]).toEqual([1, 1]);
  expect([ancestryOf(tree, tree, strayed), siblingsOf(tree, tree, strayed)]).toEqual([4 / 5, 1 / 2]);
});

test('consistency needs two mappings of one pair', () => {
  const pair = storyPair(1, 'picture', 'no-match');
  expect(statisticsOf([pair], PRIOR_WEIGHTS).consistency).toBeUndefined();
  const { consistency } = statisticsOf([pair, { ...pair, pins: new Map() }], PRIOR_WEIGHTS);
  expect(consistency).toBeGreaterThan(0.5);
  expect(consistency).toBeLessThan(1);
});
