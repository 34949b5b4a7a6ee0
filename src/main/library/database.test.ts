import { randomBytes } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openDatabase } from './database';
import { MIGRATIONS } from './migrations';
import { snapshotOf, temporaryFolder, testContext } from './testing';

function closedLibrary(change = (db) => db) {
  const dataDir = temporaryFolder();
  const db = openDatabase(dataDir);
  change(db);
  db.close();
  return { dataDir, file: join(dataDir, 'library.sqlite') };
}

function expectRefusal({ dataDir, file }, message) {
  const before = readFileSync(file);
  expect(() => openDatabase(dataDir)).toThrow(message);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(dataDir)).toEqual(['library.sqlite']);
}

test('a new library has every migration, a write-ahead log and foreign keys', () => {
  const { db } = testContext();
  const pragmas = ['user_version', 'journal_mode', 'foreign_keys'].map((name) => db.pragma(name, { simple: true }));
  expect(pragmas).toEqual([MIGRATIONS.length, 'wal', 1]);
});

test('a library from a newer version is explained and left untouched', () => {
  const library = closedLibrary((db) => db.pragma(`user_version = ${MIGRATIONS.length + 1}`));
  expectRefusal(library, /newer Bricolage Studio/);
});

test.each([
  ['another kind of file', (bytes) => bytes.fill('not a database')],
  ['cut short', (bytes) => bytes.subarray(0, 6000)],
  ['overwritten in the middle', (bytes) => bytes.fill(0xff, 4096, 8192)],
])('a library that is %s is explained and left untouched', (_name, damage) => {
  const library = closedLibrary();
  writeFileSync(library.file, damage(readFileSync(library.file)));
  expectRefusal(library, /is damaged/);
});

test('a file in place of the folder is named', () => {
  const { file } = closedLibrary();
  expect(() => openDatabase(file)).toThrow(/is a file, not a folder/);
});

test('a full disk is a message, and what was saved stays', async () => {
  const { library, db } = testContext();
  await library.write('saveSnapshot', snapshotOf({ id: 'small' }));
  db.pragma('max_page_count = 1');
  const large = snapshotOf({ id: 'large', html: randomBytes(100_000).toString('hex') });
  await expect(library.write('saveSnapshot', large)).rejects.toThrow(/the disk is full/);
  expect(db.prepare('SELECT id FROM snapshots').pluck().all()).toEqual(['small']);
});

test('a read cannot write', async () => {
  await expect(testContext().library.read('saveSnapshot', snapshotOf())).rejects.toThrow(/Could not write/);
});

test("a listener hears of another connection's commit", async () => {
  const studio = testContext();
  const listener = vi.fn();
  studio.library.onChange(listener);
  await testContext(studio.dataDir).library.write('saveSnapshot', snapshotOf());
  await vi.waitFor(() => expect(listener).toHaveBeenCalledOnce(), 10_000);
});

test('a page saved again without a screenshot keeps its tiles', async () => {
  const { library } = testContext();
  const pictured = snapshotOf({ tiles: [{ y: 0, height: 10, picture: '/assets/a.webp' }] });
  await library.write('saveSnapshot', pictured);
  await library.write('saveSnapshot', snapshotOf());
  expect(await library.read('getSnapshot', pictured.id)).toEqual(pictured);
});
