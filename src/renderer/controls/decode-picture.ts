import type { AssetPath } from '../../core/page/snapshot';
import type { Reply, Request } from './decode-worker';
import DecodeWorker from './decode-worker?worker';

const worker = new DecodeWorker();
const waiting = new Map<number, (reply: Reply) => void>();
let nextId = 0;

worker.addEventListener('message', ({ data: reply }: MessageEvent<Reply>) => {
  waiting.get(reply.id)!(reply);
  waiting.delete(reply.id);
});

/** A screenshot or a thumbnail, scaled to `width` pixels. It is made in a worker, since Chromium scales on the thread that asks. */
export async function decodePicture(picture: AssetPath, width: number, signal?: AbortSignal): Promise<ImageBitmap> {
  const id = nextId++;
  worker.postMessage({ id, picture, width } satisfies Request);
  const callOff = (): void => worker.postMessage({ id } satisfies Request);
  signal?.addEventListener('abort', callOff);
  const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
  signal?.removeEventListener('abort', callOff);
  if ('error' in reply) throw reply.error;
  return reply.bitmap;
}
