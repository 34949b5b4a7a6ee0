import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import type { Database } from 'better-sqlite3';
import { toResult, type Result } from '../../core/failure';
import { openDatabase, runQuery } from './database';
import type { Query } from './library';

export type Request = { id: number; query: Query | 'open' | 'close' };
export type Reply = { id: number } & ({ result: Result<unknown> } | { bug: string });

const port = parentPort as MessagePort;
let db: Database;

function answer(query: Request['query']): unknown {
  if (query === 'open') db = openDatabase(workerData as string);
  else if (query === 'close') db.close();
  else return runQuery(db, query);
}

port.on('message', async ({ id, query }: Request) => {
  try {
    port.postMessage({ id, result: await toResult(() => answer(query)) } satisfies Reply);
  } catch (error) {
    port.postMessage({ id, bug: String((error as Error).stack) } satisfies Reply);
  }
});
