import { fastSearch } from '../match/search/fast-search';
import { FIELD, KIND_COUNT, MAX_REGIONS, type Outline, regionCount, STRIDE } from './outline';

// Fixed, unlike the matcher's, so that training never reshuffles the gallery. An unmatched region costs 1.
const NO_MATCH = 1;
const OTHER_KIND = 0.8;
const OTHER_ZONE = 0.5;
const ANCESTRY = 0.1;
const SIBLING = 0.1;
/** By field, for a difference of the whole range. */
const MEASURES = { center: 2, width: 1.5, top: 0.8, height: 1.2, words: 0.5, across: 0.4 };

const scratch = new Float64Array(MAX_REGIONS ** 2);

/** A row for each region of `a`, valid until the next call. A ranking spends most of its time here. */
function pairCostsOf(a: Outline, b: Outline): Float64Array {
  const { kind, zone, center, width, top, height, words, across } = FIELD;
  let pair = 0;
  for (let i = 0; i < a.length; i += STRIDE) {
    for (let j = 0; j < b.length; j += STRIDE) {
      const measured =
        MEASURES.center * Math.abs(a[i + center]! - b[j + center]!) +
        MEASURES.width * Math.abs(a[i + width]! - b[j + width]!) +
        MEASURES.top * Math.abs(a[i + top]! - b[j + top]!) +
        MEASURES.height * Math.abs(a[i + height]! - b[j + height]!) +
        MEASURES.words * Math.abs(a[i + words]! - b[j + words]!) +
        MEASURES.across * Math.abs(a[i + across]! - b[j + across]!);
      const cost =
        measured / 255 +
        OTHER_KIND * Number(a[i + kind] !== b[j + kind]) +
        OTHER_ZONE * Number(a[i + zone] !== b[j + zone]);
      scratch[pair++] = cost < 2 * NO_MATCH ? cost : Infinity;
    }
  }
  return scratch.subarray(0, pair);
}

const parentsOf = (outline: Outline): Int32Array =>
  Int32Array.from({ length: regionCount(outline) }, (_, index) => outline[index * STRIDE + FIELD.parent]! - 1);

function compare(a: Outline, b: Outline): number {
  const index = a.findIndex((byte, at) => byte !== b[at]);
  return a.length - b.length || (index < 0 ? 0 : a[index]! - b[index]!);
}

/** The cost of the best mapping (Kumar et al., CHI 2011, Figure 9) as a share of the cost of matching nothing. */
export function layoutDistance(one: Outline, other: Outline): number {
  const order = compare(one, other);
  if (order === 0) return 0;
  // The search is approximate, so each pair is always searched the same way round.
  const [a, b] = order < 0 ? [one, other] : [other, one];
  const { cost } = fastSearch({
    contentParents: parentsOf(a),
    layoutParents: parentsOf(b),
    pairCosts: pairCostsOf(a, b),
    contentNoMatchCosts: new Float64Array(regionCount(a)).fill(NO_MATCH),
    layoutNoMatchCosts: new Float64Array(regionCount(b)).fill(NO_MATCH),
    ancestryWeight: ANCESTRY,
    siblingWeight: SIBLING,
    pins: new Map(),
  });
  return Math.min(1, cost / (NO_MATCH * (regionCount(a) + regionCount(b))));
}

/** Close to `layoutDistance` at a fraction of the work: each region in turn takes its best free partner. */
export function roughLayoutDistance(a: Outline, b: Outline): number {
  const [rows, columns] = [regionCount(a), regionCount(b)];
  const costs = pairCostsOf(a, b);
  const isRowTaken = new Uint8Array(rows);
  const isColumnTaken = new Uint8Array(columns);
  let total = NO_MATCH * (rows + columns);
  // Close pairs go first, so that a poor match never takes the partner of a good one.
  for (const limit of [0.15, 0.4, 0.9, 2 * NO_MATCH]) {
    for (let row = 0; row < rows; row++) {
      if (isRowTaken[row]) continue;
      let best = -1;
      let least = limit;
      for (let column = 0; column < columns; column++) {
        if (isColumnTaken[column] || costs[row * columns + column]! >= least) continue;
        best = column;
        least = costs[row * columns + column]!;
      }
      if (best < 0) continue;
      isRowTaken[row] = isColumnTaken[best] = 1;
      total += least - 2 * NO_MATCH;
    }
  }
  return total / (NO_MATCH * (rows + columns));
}

const PLACES = 16;
export const CENSUS_BYTES = KIND_COUNT + PLACES;

/** How many regions there are of each kind, and of each width and side of the page. */
export function censusOf(outline: Outline): Uint8Array {
  const census = new Uint8Array(CENSUS_BYTES);
  for (let at = 0; at < outline.length; at += STRIDE) {
    const side = [96, 120, 160].filter((edge) => outline[at + FIELD.center]! >= edge).length;
    census[outline[at + FIELD.kind]!]!++;
    census[KIND_COUNT + 4 * side + (outline[at + FIELD.width]! >> 6)]!++;
  }
  return census;
}

/** A guess at `layoutDistance` from two censuses: the share of regions with no counterpart. */
export function censusDistance(a: Uint8Array, b: Uint8Array): number {
  let differing = 0;
  let all = 0;
  for (let index = 0; index < CENSUS_BYTES; index++) {
    differing += Math.abs(a[index]! - b[index]!);
    all += a[index]! + b[index]!;
  }
  return differing / all;
}
