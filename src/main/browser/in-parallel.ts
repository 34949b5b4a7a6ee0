import { availableParallelism } from 'node:os';

// A page spends part of its time waiting, so even two cores are best used by more than two at once.
const PAGES_AT_ONCE = Math.min(availableParallelism() + 1, 4);

/** Works through the items in order, a few at a time. After an error it starts no more, and throws when all is quiet. */
export async function inParallel<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  const waiting = [...items];
  const errors: unknown[] = [];
  async function drain(): Promise<void> {
    while (waiting.length && !errors.length) await work(waiting.shift()!).catch((error) => errors.push(error));
  }
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, drain));
  if (errors.length) throw errors[0];
}
