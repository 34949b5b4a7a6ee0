import type { AssetPath } from '../../core/page/snapshot';
import type { Reply, Request } from './decode-worker';
import DecodeWorker from './decode-worker?worker';

/**
 * The main process holds each picture's file until the worker collects its garbage, which a worker with so small a heap
 * puts off for thousands of pictures. Ending the worker frees them at once.
 */
const PICTURES_PER_WORKER = 200;

const waiting = new Map<number, (reply: Reply) => void>();
let nextId = 0;
let currentWorker = startWorker();

/** It ends when it has answered its share of requests. */
function startWorker(): Worker {
  const worker = new DecodeWorker();
  let answered = 0;
  worker.addEventListener('message', ({ data: reply }: MessageEvent<Reply>) => {
    waiting.get(reply.id)!(reply);
    waiting.delete(reply.id);
    if (++answered === PICTURES_PER_WORKER) worker.terminate();
  });
  return worker;
}

/** A screenshot or a thumbnail, scaled to `width` pixels. It is made in a worker, since Chromium scales on the thread that asks. */
export async function decodePicture(picture: AssetPath, width: number, signal?: AbortSignal): Promise<ImageBitmap> {
  const id = nextId++;
  const worker = currentWorker;
  if (nextId % PICTURES_PER_WORKER === 0) currentWorker = startWorker();
  worker.postMessage({ id, picture, width } satisfies Request);
  const callOff = (): void => worker.postMessage({ id } satisfies Request);
  signal?.addEventListener('abort', callOff);
  const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
  signal?.removeEventListener('abort', callOff);
  if ('error' in reply) throw reply.error;
  return reply.bitmap;
}
