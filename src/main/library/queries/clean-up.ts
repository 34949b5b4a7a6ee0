import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { ASSET_PATHS, type AssetPath } from '../../../core/page/snapshot';

const DAY_MS = 24 * 60 * 60 * 1000;
// Another process may have written assets whose rows are still to come, or hold a deleted project for undo.
const GRACE_MS = 7 * DAY_MS;

type Column = { table: string; column: string };

/** Deletes the snapshots and assets that nothing has named or touched for the grace period. Acts once a day. */
export function cleanUp(db: Database, now: number): void {
  if (db.prepare('SELECT 1 FROM clean_ups WHERE at > ?').get(now - DAY_MS)) return;
  db.exec('DELETE FROM clean_ups');
  db.prepare('INSERT INTO clean_ups (at) VALUES (?)').run(now);
  // Files first: a rollback brings rows back, and they must find their files. Freed assets go the next time.
  deleteUnusedAssets(db, now - GRACE_MS);
  deleteUnusedSnapshots(db, now - GRACE_MS);
}

function deleteUnusedSnapshots(db: Database, before: number): void {
  const unused = db
    .prepare<[], Column>(
      `SELECT t.name AS "table", k."from" AS "column"
       FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k."table" = 'snapshots'`,
    )
    .all()
    .map(({ table, column }) => `AND id NOT IN (SELECT "${column}" FROM "${table}" WHERE "${column}" IS NOT NULL)`);
  db.prepare(`DELETE FROM snapshots WHERE saved_at < ? ${unused.join(' ')}`).run(before);
}

function deleteUnusedAssets(db: Database, before: number): void {
  const folder = join(dirname(db.name), 'assets');
  if (!existsSync(folder)) return;
  const used = usedAssets(db);
  // The folder may be one that the user already had, so only names of our own making are touched.
  for (const name of readdirSync(folder).filter((name) => `/assets/${name}`.match(ASSET_PATHS))) {
    const file = join(folder, name);
    if (!used.has(`/assets/${name}`) && statSync(file).mtimeMs < before) rmSync(file);
  }
}

function usedAssets(db: Database): Set<AssetPath> {
  const columns = db.prepare<[], Column>(
    `SELECT t.name AS "table", c.name AS "column"
     FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'TEXT'`,
  );
  const used = new Set<AssetPath>();
  for (const { table, column } of columns.all()) {
    const texts = db.prepare<[], string>(`SELECT "${column}" FROM "${table}" WHERE instr("${column}", '/assets/')`);
    for (const text of texts.pluck().iterate()) text.match(ASSET_PATHS)?.forEach((path) => used.add(path));
  }
  return used;
}
