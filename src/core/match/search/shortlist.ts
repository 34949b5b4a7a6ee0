import { filled } from './arrays';
import type { Assignment } from './assignment';
import type { SearchState } from './search-state';

/** The partners that are worth trying for each node, the cheapest first. */
export interface Shortlist {
  /** A node's entries run from its start to the next node's. */
  starts: number[];
  partners: number[];
  /** The net cost, plus what the assignment charges for taking that partner from other nodes. */
  costs: number[];
}

/** Lists the partners that cost less than `slack` more than a node's assigned one, and no more than `most` a node. */
export function shortlistOf(state: SearchState, assignment: Assignment, slack: number, most: number): Shortlist {
  const { netCosts, rows, columns } = state;
  const { rowPrices, columnPrices } = assignment;
  const starts = filled(rows + 1, 0);
  const partners: number[] = [];
  const costs: number[] = [];
  for (let node = 0; node < rows; node++) {
    const start = partners.length;
    const last = start + most - 1;
    let limit = rowPrices[node]! + slack;
    for (let partner = 0, offset = node * columns; partner < columns; partner++) {
      const netCost = netCosts[offset + partner]!;
      const cost = netCost - columnPrices[partner]!;
      if (cost >= limit || netCost >= 0) continue;
      let place = Math.min(partners.length, last);
      for (; place > start && costs[place - 1]! > cost; place--) {
        partners[place] = partners[place - 1]!;
        costs[place] = costs[place - 1]!;
      }
      partners[place] = partner;
      costs[place] = cost;
      if (partners.length > last) limit = costs[last]!;
    }
    starts[node + 1] = partners.length;
  }
  return { starts, partners, costs };
}
