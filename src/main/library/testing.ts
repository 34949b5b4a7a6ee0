import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Snapshot } from '../../core/page/snapshot';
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

/** A snapshot of an empty page. */
export function snapshotOf(fields: Partial<Snapshot> = {}): Snapshot {
  return {
    id: 'page',
    source: 'page.html',
    url: 'file:///page.html',
    device: 'desktop',
    metadata: { title: '', description: '', lang: '' },
    html: '',
    assets: [],
    page: { width: 1280, height: 800, viewportHeight: 800, direction: 'ltr', body: 0, nodes: [], styles: [] },
    tiles: [],
    warnings: [],
    ...fields,
  };
}
