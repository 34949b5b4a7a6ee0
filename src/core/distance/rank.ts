import { blend, type Comparable, designDistance, type Sketch } from './descriptor';
import type { Design } from './design';
import { censusDistance, roughLayoutDistance } from './layout-distance';
import { lookDistance } from './look-distance';
import type { Outline } from './outline';

export interface RankOptions {
  lookShare: number;
  order: 'nearest' | 'farthest';
  /** How many designs get the exact distance. */
  exact: number;
}

/** Every id in order, with the exact distances of the first few. The rest are in the order of their estimates. */
export interface Ranking {
  ids: number[];
  distances: number[];
}

/** A ranking with the designs at its top, so that the first screen needs no second call. */
export interface Listing extends Ranking {
  top: Design[];
}

/** Enough for the first screen, and few enough to feel instant. */
export const EXACT_AT_ONCE = 48;
/** A sketch tells the near designs more surely than the far ones. */
const ROUGH_PER_EXACT = { nearest: 8, farthest: 16 };

/** Sieves three times, each finer and dearer: all by their sketches, the best by a rough mapping, then by the search. */
export function rankDesigns(
  from: Comparable,
  designs: readonly (Sketch & { id: number })[],
  outlineOf: (id: number) => Outline,
  { lookShare, order, exact }: RankOptions,
): Ranking {
  const sign = order === 'nearest' ? 1 : -1;
  let entries = designs.map(({ id, swatch }, index) => ({
    id,
    index,
    look: lookDistance(from.swatch, swatch),
    distance: 0,
  }));
  type Entry = (typeof entries)[number];

  function sieve(count: number, distanceOf: (entry: Entry) => number): void {
    const head = entries.slice(0, count);
    for (const entry of head) entry.distance = distanceOf(entry);
    entries = head.sort((a, b) => sign * (a.distance - b.distance) || a.id - b.id).concat(entries.slice(count));
  }

  sieve(Infinity, ({ index, look }) => blend(censusDistance(from.census, designs[index]!.census), look, lookShare));
  if (entries.length > exact) {
    sieve(exact * ROUGH_PER_EXACT[order], ({ id, look }) =>
      blend(roughLayoutDistance(from.outline, outlineOf(id)), look, lookShare),
    );
  }
  sieve(exact, ({ id, index }) => designDistance(from, { ...designs[index]!, outline: outlineOf(id) }, lookShare));
  return { ids: entries.map(({ id }) => id), distances: entries.slice(0, exact).map(({ distance }) => distance) };
}
