import type { AssetPath } from '../../core/page/snapshot';

/** A request with no picture calls off the one that had its id. */
export type Request = { id: number; picture: AssetPath; width: number } | { id: number };
export type Reply = { id: number } & ({ bitmap: ImageBitmap } | { error: unknown });

const running = new Map<number, AbortController>();

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if (!('picture' in request)) return running.get(id)?.abort();
  const { signal } = running.set(id, new AbortController()).get(id)!;
  try {
    const blob = await (await fetch(request.picture, { signal })).blob();
    const bitmap = await createImageBitmap(blob, { resizeWidth: request.width, resizeQuality: 'high' });
    postMessage({ id, bitmap } satisfies Reply, { transfer: [bitmap] });
  } catch (error) {
    postMessage({ id, error } satisfies Reply);
  }
  running.delete(id);
});
