import { sum } from '../collections';
import type { Weights } from '../match/mapping';

/** Sums of the same features in another order differ by less than this. */
export const ROUNDING = 1e-9;

/**
 * A role pair or a no-match may be a reward. Every other weight is the price of a difference or a violation: below
 * zero it would seek out unlike regions, and the search's bounds would turn round.
 */
export const floorOf = (id: string): number => (/(^|\.)(role|content|layout)\./.test(id) ? -Infinity : 0);

/** `weights + scale × change`, within the floors. */
export function shifted(weights: Weights, change: Weights, scale = 1): Weights {
  const result = { ...weights };
  for (const [id, amount] of Object.entries(change))
    result[id] = Math.max(floorOf(id), (weights[id] ?? 0) + scale * amount);
  return result;
}

/** `a − b`, without the entries in which they agree. */
export function difference(a: Weights, b: Weights): Weights {
  const entries = Object.keys({ ...a, ...b }).map((id): [string, number] => [id, (a[id] ?? 0) - (b[id] ?? 0)]);
  return Object.fromEntries(entries.filter(([, amount]) => Math.abs(amount) > ROUNDING));
}

export const dot = (features: Weights, weights: Weights): number =>
  sum(Object.entries(features), ([id, value]) => value * (weights[id] ?? 0));
