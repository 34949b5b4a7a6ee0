import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshotOf, testContext } from './testing';

const daysFromNow = (days) => Date.now() + days * 24 * 60 * 60 * 1000;

test('the same bytes are stored once, even when they come at once', async () => {
  const { assets, dataDir } = testContext();
  const paths = await Promise.all([1, 2, 3].map(() => assets.put(Buffer.from('body{}'), 'css')));
  expect(new Set(paths).size).toBe(1);
  expect(readdirSync(join(dataDir, 'assets'))).toHaveLength(1);
  expect(String(await assets.read(paths[0]))).toBe('body{}');
});

test('nothing but an asset can be read', async () => {
  await expect(testContext().assets.read('/assets/../library.sqlite')).rejects.toThrow(/has no file/);
});

test('clean-up takes only what is unused, and only after the grace period', async () => {
  const { assets, library, db, dataDir } = testContext();
  const [used, ofOrphan, inText, loose] = await Promise.all([...'abcd'].map((s) => assets.put(Buffer.from(s), 'png')));
  await library.write('saveSnapshot', snapshotOf({ id: 'used', assets: [used] }));
  await library.write('saveSnapshot', snapshotOf({ id: 'orphan', assets: [ofOrphan] }));
  db.exec('CREATE TABLE owners (snapshot TEXT REFERENCES snapshots, edit TEXT)');
  db.prepare("INSERT INTO owners VALUES ('used', NULL), (NULL, ?)").run(JSON.stringify({ picture: inText }));
  writeFileSync(join(dataDir, 'assets/mine.png'), '');
  const files = () => new Set(readdirSync(join(dataDir, 'assets')).map((name) => `/assets/${name}`));

  await library.write('cleanUp', daysFromNow(6));
  expect(files()).toEqual(new Set([used, ofOrphan, inText, loose, '/assets/mine.png']));

  await library.write('cleanUp', daysFromNow(8));
  await library.write('cleanUp', daysFromNow(10));
  expect(files()).toEqual(new Set([used, inText, '/assets/mine.png']));
  expect(db.prepare('SELECT id FROM snapshots').pluck().all()).toEqual(['used']);
});
