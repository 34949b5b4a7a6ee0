import { deflateSync, inflateSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { FailureError } from '../../../core/failure';
import type { Snapshot } from '../../../core/page/snapshot';

export function saveSnapshot(db: Database, snapshot: Snapshot): void {
  // The same page may come again without a screenshot, which must not cost the saved one its tiles.
  const saved = snapshot.tiles.length === 0 ? findSnapshot(db, snapshot.id) : undefined;
  const kept = saved ?? snapshot;
  db.prepare(
    `INSERT INTO snapshots (id, saved_at, assets, deflated_json) VALUES (?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE
     SET saved_at = excluded.saved_at, assets = excluded.assets, deflated_json = excluded.deflated_json`,
  ).run(kept.id, Date.now(), JSON.stringify(kept.assets), deflateSync(JSON.stringify(kept), { level: 1 }));
}

export function getSnapshot(db: Database, id: string): Snapshot {
  const snapshot = findSnapshot(db, id);
  if (snapshot) return snapshot;
  throw new FailureError({
    code: 'library.missing-snapshot',
    message: 'That page is no longer in the library. Capture it again.',
    actions: ['choose-another'],
  });
}

function findSnapshot(db: Database, id: string): Snapshot | undefined {
  const deflated = db.prepare<[string], Buffer>('SELECT deflated_json FROM snapshots WHERE id = ?').pluck().get(id);
  return deflated && (JSON.parse(inflateSync(deflated).toString()) as Snapshot);
}
