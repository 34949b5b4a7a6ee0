import { expect, test } from 'vitest';
import { COMMAND_IDS, commandOf } from '../../preload/commands';
import { matchesShortcut } from './match-shortcut';

const press = (key: string, more = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...more,
});

test('the modifier is Command on a Mac and Control elsewhere', () => {
  expect(matchesShortcut(press('z', { metaKey: true }), 'CmdOrCtrl+Z', true)).toBe(true);
  expect(matchesShortcut(press('z', { metaKey: true }), 'CmdOrCtrl+Z', false)).toBe(false);
  expect(matchesShortcut(press('z', { ctrlKey: true }), 'CmdOrCtrl+Z', false)).toBe(true);
});

test('redo is not taken for undo, nor a chord for its letter', () => {
  expect(matchesShortcut(press('Z', { ctrlKey: true, shiftKey: true }), 'CmdOrCtrl+Z', false)).toBe(false);
  expect(matchesShortcut(press('n', { ctrlKey: true }), 'N', false)).toBe(false);
});

test('shifted digits and symbols work on any keyboard', () => {
  expect(matchesShortcut(press('!', { code: 'Digit1', shiftKey: true }), 'Shift+1', false)).toBe(true);
  expect(matchesShortcut(press('/', { code: 'Digit7', ctrlKey: true, shiftKey: true }), 'CmdOrCtrl+/', false)).toBe(
    true,
  );
  expect(matchesShortcut(press('+', { ctrlKey: true }), 'CmdOrCtrl+=', false)).toBe(true);
});

test('no two commands share a shortcut', () => {
  const shortcuts = COMMAND_IDS.flatMap((id) => commandOf(id).shortcut ?? []);
  expect(new Set(shortcuts).size).toBe(shortcuts.length);
});
