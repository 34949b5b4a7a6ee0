import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../library/testing';
import { writeAtomically } from './write-atomically';

test('makes the folder and replaces the file', async () => {
  const path = join(temporaryFolder(), 'new', 'page.html');
  await writeAtomically(path, 'old');
  await writeAtomically(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('a failed write names the path and leaves nothing behind', async () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'taken'));
  await expect(writeAtomically(join(folder, 'taken'), 'text')).rejects.toThrow(/Could not write .*taken: /);
  expect(readdirSync(folder)).toEqual(['taken']);
});
