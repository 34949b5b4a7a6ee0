import { unwrap } from '../../core/failure';
import { createLibrary, type Library } from './library';
import type { Reply, Request } from './worker';
import createWorker from './worker?nodeWorker';

/** SQLite runs in a worker, so that waiting for the disk or a lock never stalls a window. */
export async function openLibrary(dataDir: string): Promise<Library> {
  const worker = createWorker({ workerData: dataDir });
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  worker.on('message', (reply: Reply) => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  });

  async function ask(query: Request['query']): Promise<unknown> {
    const id = nextId++;
    worker.postMessage({ id, query } satisfies Request);
    const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
    if ('bug' in reply) throw new Error(reply.bug);
    return unwrap(reply.result);
  }

  await ask('open');
  return createLibrary(ask, async () => {
    await ask('close');
    await worker.terminate();
  });
}
