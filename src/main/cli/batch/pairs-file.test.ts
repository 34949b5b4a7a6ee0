import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../library/testing';
import { readPairs } from './pairs-file';

function read(text) {
  const path = join(temporaryFolder(), 'pairs.json');
  writeFileSync(path, text);
  return readPairs(path);
}

test('a byte order mark and other keys are ignored', async () => {
  const pair = { id: 'a', content: 'b', layout: 'c' };
  expect(await read(`\uFEFF${JSON.stringify([{ ...pair, note: 1 }])}`)).toEqual([pair]);
});

test.each([
  ['', /is not JSON/],
  ['{}', /is not a list/],
])('a file that holds "%s" is refused', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('each bad pair is named, by its place if it has no id', async () => {
  expect(await read('[null, {"id": "a", "content": "b"}, {"id": "A"}]')).toEqual([
    { id: 'pair 1', error: 'It has no "id".' },
    { id: 'a', error: 'It has no "layout".' },
    { id: 'A', error: 'An earlier pair has the same "id".' },
  ]);
});
