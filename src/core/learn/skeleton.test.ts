import { expect, test } from 'vitest';
import { mapPages } from '../match/map-pages';
import { PRIOR_WEIGHTS as weights } from '../match/prior';
import { segment } from '../segment/segment';
import { fromJsonLines, toJsonLines } from './json-lines';
import { fromSkeleton, shapeOf, toSkeleton } from './skeleton';
import { storyPage, storyPair } from './testing';

test('a shape keeps the kind of each character and no more', () => {
  expect(shapeOf('Café № 42, $9 — Привет 日本')).toBe('Aaaa № 00, $0 — Aaaaaa 一一');
});

test('a skeleton holds no words, attributes or addresses', () => {
  const page = storyPage(1);
  page.styles[0].backgroundImage = 'linear-gradient(red, blue), url("/assets/secret.jpg")';
  expect(JSON.stringify(page)).toMatch(/secret/i);
  expect(JSON.stringify(toSkeleton(page))).not.toMatch(/secret|assets|café/i);
});

test('a skeleton segments and matches as its page does', () => {
  const pages = [storyPage(1), storyPage(2)];
  const trees = pages.map((page) => segment(page));
  const bare = pages.map((page) => segment(fromSkeleton(JSON.parse(JSON.stringify(toSkeleton(page))))));
  expect(trees[0].regions.length).toBeGreaterThan(5);
  expect(bare.map(({ regions }) => regions)).toEqual(trees.map(({ regions }) => regions));
  expect(mapPages(...bare, { weights })).toEqual(mapPages(...trees, { weights }));
});

const set = {
  pages: { 'page-1': toSkeleton(storyPage(1)), 'page-2': toSkeleton(storyPage(2)) },
  examples: [storyPair(1, 'picture', 'no-match').example],
};

test('a training set comes back from JSON Lines as it was', () => {
  expect(fromJsonLines(toJsonLines(set).replaceAll('\n', '\r\n'))).toEqual(set);
});

test.each([
  ['cut short', (text) => text.slice(0, -20), /Line 3 .*not JSON/],
  ['without a page', (text) => text.slice(text.indexOf('\n') + 1), /Line 2 .*page "page-1"/],
  ['from a later version', (text) => text.replace('"version":1', '"version":2'), /Line 1 .*another version/],
  ['with a node outside its page', (text) => text.replace('"body":1', '"body":999'), /Line 1 .*do not form a page/],
  ['of something else', () => '{"name":"x"}', /Line 1 /],
])('a file that is %s is refused, with its line', (_, spoil, message) => {
  expect(() => fromJsonLines(spoil(toJsonLines(set)))).toThrow(message);
});
