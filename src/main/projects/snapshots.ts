import type { Snapshot } from '../../core/page/snapshot';
import type { Side } from '../../core/project/edit';
import type { Context } from '../context';

export type Pair = Record<Side, Snapshot>;

const lastPairs = new WeakMap<Context, Pair>();

/** A document's two snapshots. Every edit needs them, so the last pair is kept at hand. */
export async function pairOf(context: Context, ids: Record<Side, string>): Promise<Pair> {
  const kept = Object.values(lastPairs.get(context) ?? {});
  const get = (id: string): Snapshot | Promise<Snapshot> =>
    kept.find((snapshot) => snapshot.id === id) ?? context.library.read('getSnapshot', id);
  const [content, layout] = await Promise.all([get(ids.content), get(ids.layout)]);
  lastPairs.set(context, { content, layout });
  return { content, layout };
}
