import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { FailureError } from '../../core/failure';
import { codeOf, explainWriteError } from '../files/disk-failure';
import type { Query } from './library';
import { MIGRATIONS } from './migrations';
import * as queries from './queries';

const BUSY_TIMEOUT_MS = 15_000;
const CACHE_KB = 2000;

/** Nothing is written before the file is known to be sound and of a version that we understand. */
export function openDatabase(dataDir: string): Database {
  const file = join(dataDir, 'library.sqlite');
  let db: Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true });
    db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    if (versionOf(db) > MIGRATIONS.length) throw tooNew(file);
    // The system caches the file too.
    db.pragma(`cache_size = -${CACHE_KB}`);
    if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(file);
    useWriteAheadLog(db);
    // The default under WAL may lose the last commits when the power fails.
    db.pragma('synchronous = FULL');
    if (versionOf(db) < MIGRATIONS.length) db.transaction(migrate).immediate(db);
    return db;
  } catch (error) {
    db?.close();
    throw explain(error, file);
  }
}

export function runQuery(db: Database, { mode, name, args }: Query): unknown {
  const transaction = db.transaction(queries[name] as (db: Database, ...args: unknown[]) => unknown);
  try {
    db.pragma(`query_only = ${mode === 'read'}`);
    // A write takes its lock at once: SQLite does not wait for a lock in the middle of a transaction.
    return mode === 'read' ? transaction.deferred(db, ...args) : transaction.immediate(db, ...args);
  } catch (error) {
    throw explain(error, db.name);
  }
}

const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number;

/** When two processes switch a new library at once, SQLite fails one of them without waiting. */
function useWriteAheadLog(db: Database): void {
  try {
    db.pragma('journal_mode = WAL');
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    // This does wait for the other process, up to the timeout.
    db.exec('BEGIN EXCLUSIVE; COMMIT');
    useWriteAheadLog(db);
  }
}

/** Reads the version again under the lock, since another process may have just migrated. */
function migrate(db: Database): void {
  for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration);
  db.pragma(`user_version = ${MIGRATIONS.length}`);
}

function explain(error: unknown, file: string): unknown {
  return ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(codeOf(error)) ? damaged(file) : explainWriteError(error, file);
}

function tooNew(file: string): FailureError {
  return new FailureError({
    code: 'library.too-new',
    message: `The library ${file} was made by a newer Bricolage Studio, and has been left as it is. Update the app, or choose another folder with --data-dir.`,
    actions: [],
  });
}

function damaged(file: string): FailureError {
  return new FailureError({
    code: 'library.damaged',
    message: `The library ${file} is damaged, and has been left as it is. Restore it from a backup, or move it away to start a new one.`,
    actions: [],
  });
}
