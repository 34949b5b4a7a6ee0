import type { Database } from 'better-sqlite3';
import { serveMethods } from '../workers/remote';
import { openDatabase, runQuery } from './database';
import type { Query } from './library';

let db: Database;

const methods = {
  open: (dataDir: string): void => void (db = openDatabase(dataDir)),
  run: (query: Query): unknown => runQuery(db, query),
  close: (): void => void db.close(),
};

export type LibraryMethods = typeof methods;

serveMethods(methods);
