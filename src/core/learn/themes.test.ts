import { expect, test } from 'vitest';
import { themesOf } from './themes';

test('reasons about content and reasons about position fall into two themes', () => {
  const [first, second] = themesOf([
    'The menu links',
    'It is a menu of links',
    'Menu links again',
    'Footer menu',
    'Same position, left column',
    'Left column',
  ]);
  expect(first.words.slice(0, 2).sort()).toEqual(['links', 'menu']);
  expect(second.words.slice(0, 2).sort()).toEqual(['column', 'left']);
  expect(first.share).toBeGreaterThan(second.share);
});

test('too few reasons give no themes, and identical ones give one', () => {
  expect(themesOf(['Menu', '', '?!', 'the'])).toEqual([]);
  expect(themesOf(['Menu', 'menu', 'MENU'])).toEqual([{ words: ['menu'], share: expect.closeTo(1) }]);
});
