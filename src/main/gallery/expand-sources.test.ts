import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../library/testing';
import { expandSource } from './expand-sources';

function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test("a folder stands for its pages and its sites, without a saved page's parts", async () => {
  const names = [
    'a.html',
    'a_files/frame.html',
    'b.mhtml',
    'site/index.html',
    'site/parts/menu.html',
    'x.png',
    '.git/c.html',
  ];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, ''])));
  expect((await expandSource(folder)).map((path) => relative(folder, path))).toEqual(['a.html', 'b.mhtml', 'site']);
});

test('a text file stands for its lines, with paths taken from its own folder', async () => {
  const folder = folderOf({
    'list.txt': '\uFEFF# Saved\r\nhttps://a.example/#top\r\n\r\n page.html \r\n',
    'page.html': '',
  });
  expect(await expandSource(join(folder, 'list.txt'))).toEqual(['https://a.example/#top', join(folder, 'page.html')]);
});

test('an address stands for itself, and a folder with no pages is refused', async () => {
  expect(await expandSource('a.example/robots.txt')).toEqual(['a.example/robots.txt']);
  await expect(expandSource(folderOf({ 'x.png': '' }))).rejects.toThrow(/no pages in/);
});
