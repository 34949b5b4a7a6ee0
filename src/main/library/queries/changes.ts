import type { Database } from 'better-sqlite3';

/** Changes whenever another connection commits. */
export function dataVersion(db: Database): number {
  return db.pragma('data_version', { simple: true }) as number;
}
