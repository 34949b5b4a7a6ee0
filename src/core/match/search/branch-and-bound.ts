import type { Assignment } from './assignment';
import { NONE } from './problem';
import { EPSILON, type SearchState } from './search-state';

/**
 * Turns the state into an optimal one. Edges only add to the structural terms, so the cost so far plus the
 * assignment's prices of the nodes that are left is a lower bound for every way to go on.
 */
export function branchAndBound(state: SearchState, assignment: Assignment): void {
  const { rowPrices, columnPrices } = assignment;
  let best = state.partners.slice();
  let bestCost = state.cost;
  for (let node = 0; node < state.rows; node++) if (state.isMovable(node)) state.remove(node);

  function extend(node: number, cost: number, prices: number): void {
    if (node === state.rows) {
      if (cost >= bestCost - EPSILON) return;
      best = state.partners.slice();
      bestCost = cost;
      return;
    }
    const rest = prices - rowPrices[node]!;
    for (let partner = 0; partner < state.columns; partner++) {
      const netCost = state.netCost(node, partner);
      if (netCost >= 0 || state.owners[partner] !== NONE) continue;
      const allowance = bestCost - EPSILON - cost - rest + columnPrices[partner]!;
      if (netCost >= allowance) continue;
      const added = state.costOf(node, partner);
      if (added >= allowance) continue;
      state.link(node, partner);
      extend(node + 1, cost + added, rest - columnPrices[partner]!);
      state.unlink(node);
    }
    if (cost + rest < bestCost - EPSILON) extend(node + 1, cost, rest);
  }

  extend(0, state.cost, lowerBoundOf(assignment));
  state.adopt(best);
}

/** No mapping costs less than the assignment that ignores structure. */
export const lowerBoundOf = ({ rowPrices, columnPrices }: Assignment): number => sum(rowPrices) + sum(columnPrices);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
