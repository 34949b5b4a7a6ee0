import { maxBy } from '../collections';
import { lookDistance, type Swatch } from './look-distance';

const DISTINCT_LOOK = 0.35; // Two looks this far apart are simply different, and further is no better.

/**
 * Takes up to `count` items one at a time, each the best by its merit less `penalty` for looking just like one
 * already taken (maximal marginal relevance).
 */
export function spread<Item extends { swatch: Swatch }>(
  items: readonly Item[],
  count: number,
  meritOf: (item: Item) => number,
  penalty: number,
): Item[] {
  const waiting = new Set(items.map((item) => ({ item, merit: meritOf(item), likeness: 0 })));
  const taken: Item[] = [];
  while (waiting.size && taken.length < count) {
    const best = maxBy(waiting, ({ merit, likeness }) => merit - penalty * likeness)!;
    waiting.delete(best);
    taken.push(best.item);
    for (const other of waiting) {
      other.likeness = Math.max(other.likeness, 1 - lookDistance(best.item.swatch, other.item.swatch) / DISTINCT_LOOK);
    }
  }
  return taken;
}
