import { workerData as dataDir } from 'node:worker_threads';
import type { Database } from 'better-sqlite3';
import { serveMethods } from '../workers/remote';
import { openDatabase, runQuery } from './database';
import type { Query } from './library';

let db: Database | undefined;

const opened = (): Database => (db ??= openDatabase(dataDir));

const methods = {
  open: (): void => void opened(),
  run: (query: Query): unknown => runQuery(opened(), query),
  close: (): void => void db?.close(),
};

export type LibraryMethods = typeof methods;

serveMethods(methods);
