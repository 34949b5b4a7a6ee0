import type { Worker } from 'node:worker_threads';
import { connect } from '../workers/remote';
import { createLibrary, type Library } from './library';
import type { LibraryMethods } from './worker';
import createWorker from './worker?nodeWorker';

/** Left to itself, V8 grows its nursery by tens of megabytes on the short-lived rows of a few rankings. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** SQLite runs in a worker, so that waiting for the disk or a lock never stalls a window. */
export async function openLibrary(dataDir: string): Promise<Library> {
  let worker: Worker;
  let isClosed = false;
  const ask = connect<LibraryMethods>(() => {
    if (isClosed) throw new Error('The library is closed.');
    return (worker = createWorker({ resourceLimits, workerData: dataDir }));
  });
  await ask('open');
  return createLibrary(
    (query) => ask('run', query),
    async () => {
      await ask('close');
      isClosed = true;
      await worker.terminate();
    },
  );
}
