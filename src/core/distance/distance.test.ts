import { expect, test } from 'vitest';
import { rankAlternatives, scoreOf } from '../alternatives/alternative';
import { randomBelow, seededRandom } from '../random';
import { designDistance } from './descriptor';
import { MAX_REGIONS, regionCount } from './outline';
import { rankDesigns } from './rank';
import { cardsDesign } from './testing';

const NIGHT = { paper: [10, 10, 40, 1], ink: [255, 200, 80, 1], font: '"Old Style", serif' };
const random = seededRandom(7);
const color = () => [randomBelow(256, random), randomBelow(256, random), randomBelow(256, random), 1];
const MANY = Array.from({ length: 300 }, (_, id) => ({
  id,
  ...cardsDesign({
    columns: 1 + randomBelow(5, random),
    rows: 1 + randomBelow(4, random),
    paper: color(),
    ink: color(),
  }),
}));

test('is zero from a page to itself, the same both ways, and at most one', () => {
  for (const a of MANY.slice(0, 12)) {
    expect(designDistance(a, structuredClone(a))).toBe(0);
    for (const b of MANY.slice(12, 20)) {
      expect(designDistance(a, b)).toBe(designDistance(b, a));
      expect(designDistance(a, b)).toBeGreaterThan(0);
      expect(designDistance(a, b)).toBeLessThanOrEqual(1);
    }
  }
});

test('the share of look decides between a recoloured page and a rebuilt one', () => {
  const [page, recolored, rebuilt] = [cardsDesign(), cardsDesign(NIGHT), cardsDesign({ columns: 1, rows: 3 })];
  expect(designDistance(page, recolored, 0)).toBe(0);
  expect(designDistance(page, rebuilt, 0)).toBeGreaterThan(0.1);
  expect(designDistance(page, rebuilt, 1)).toBeLessThan(designDistance(page, recolored, 1) / 5);
});

test('a long page is described by no more regions than a short one may have', () => {
  expect(regionCount(cardsDesign({ columns: 4, rows: 60 }).outline)).toBeLessThanOrEqual(MAX_REGIONS);
});

test('a design shows its palette and typefaces', () => {
  expect(cardsDesign(NIGHT)).toMatchObject({ palette: ['#0a0a28', '#ffc850'], typefaces: ['Old Style'] });
});

test.each(['nearest', 'farthest'])('the sieves find the exact %s few, and lose no design', (order) => {
  const rank = (exact) => rankDesigns(MANY[0], MANY, (id) => MANY[id].outline, { lookShare: 0.5, order, exact });
  const [quick, exact] = [rank(10), rank(Infinity)];
  expect(quick.ids.slice(0, 5)).toEqual(exact.ids.slice(0, 5));
  expect(quick.distances).toHaveLength(10);
  expect(new Set(quick.ids).size).toBe(MANY.length);
  expect(exact.ids.at(order === 'nearest' ? 0 : -1)).toBe(0);
});

test('a result that looks like a better one gives way, but not to a much worse one', () => {
  const result = (title, score, look) => ({ title, score, ...cardsDesign(look) });
  const results = [
    result('twin', 0.95),
    result('best', 1),
    result('night', 0.9, NIGHT),
    result('poor', 0.4, { paper: [255, 0, 0, 1] }),
  ];
  expect(rankAlternatives(results).map(({ title }) => title)).toEqual(['best', 'night', 'twin', 'poor']);
});

test('lost words cost a result more than a fault does', () => {
  const score = (words, faults) =>
    scoreOf({ kept: { words, ofWords: 100, pictures: 0, ofPictures: 0 }, stillWrong: Array(faults) }, []);
  expect(score(100, 0)).toBe(1);
  expect(score(100, 1)).toBeLessThan(1);
  expect(score(90, 0)).toBeLessThan(score(100, 1));
});
