import { expect, test } from 'vitest';
import { scopeSelectors } from './scope-selectors';
import { splitRules } from './split-rules';
import { isUsefulRange, mayMatch } from './usage';

test('a sheet is cut after its top-level blocks, and at no brace in a string, comment or address', () => {
  const pieces = ['@import "a";p{content:"}"}', '/* } */@media print{a{b:url(x}.png)}.\\}{}}', ' open{'];
  expect(splitRules(pieces.join(''))).toEqual(pieces);
});

test.each([
  ['.hero > p', true],
  ['.md\\:wide#top', true],
  ['p:not(.absent)', true],
  ['a[href$=".pdf"]', true],
  ['.hero .absent', false],
])('%s may match: %s', (selector, expected) => {
  expect(mayMatch(selector, new Set(['.hero', '.md:wide', '#top']))).toBe(expected);
});

test("a font's slice is kept for common letters, the page's own letters and icons", () => {
  const ranges = ['U+0000-00FF', 'U+4E??', 'U+F003', 'U+AC00-D7AF, U+1F600'];
  expect(ranges.map((range) => isUsefulRange(range, '中'))).toEqual([true, true, true, false]);
});

test('a scoped selector keeps its pseudo-element last', () => {
  expect(scopeSelectors('a:hover::after', { kind: 'shadow', id: 2 })).toBe('a:hover:where([data-scope="2"])::after');
});
