import { filled, zeroCosts } from './arrays';
import type { Assignment } from './assignment';
import { NONE } from './problem';

/** The least raise, as a share of what the match is worth to the bidder. It ends bidding wars between like rows. */
const MIN_RAISE = 1 / 64;

/**
 * A nearly optimal assignment with its prices, in a fraction of the time that the optimal one takes (Bertsekas, 1988).
 * Each row bids for its favourite column as much as it prefers that to its next choice.
 */
export function auction(costs: Float64Array, rows: number, columns: number): Assignment {
  const columnOf = filled(rows, NONE);
  const rowOf = filled(columns, NONE);
  const rowPrices = zeroCosts(rows);
  const columnPrices = zeroCosts(columns);

  /** Returns the row that was outbid, or `NONE`. */
  function bid(row: number): number {
    const offset = row * columns;
    let favourite = NONE;
    let best = 0;
    let second = 0;
    for (let column = 0; column < columns; column++) {
      const cost = costs[offset + column]! - columnPrices[column]!;
      if (cost >= second) continue;
      if (cost < best) {
        second = best;
        best = cost;
        favourite = column;
      } else {
        second = cost;
      }
    }
    columnOf[row] = favourite;
    rowPrices[row] = second;
    if (favourite === NONE) return NONE;
    columnPrices[favourite]! += best - second + MIN_RAISE * costs[offset + favourite]!;
    const outbid = rowOf[favourite]!;
    rowOf[favourite] = row;
    return outbid;
  }

  for (let start = 0; start < rows; start++) {
    for (let row = start; row !== NONE;) row = bid(row);
  }
  return { columnOf, rowPrices, columnPrices };
}
