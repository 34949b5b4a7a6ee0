import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createAssetStore } from './assets';
import { openDatabase, runQuery } from './database';
import { createLibrary } from './library';

/** A folder that goes when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bricolage-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A context for a unit test, on a real SQLite file and asset folder, with queries run on the test's own thread. */
export function testContext(dataDir = temporaryFolder()) {
  const db = openDatabase(dataDir);
  const library = createLibrary(
    async (query) => structuredClone(runQuery(db, structuredClone(query))),
    async () => void db.close(),
  );
  onTestFinished(() => library.close());
  return { library, assets: createAssetStore(dataDir), offline: true, db, dataDir };
}
