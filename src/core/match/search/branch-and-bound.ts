import type { Assignment } from './assignment';
import { NONE } from './problem';
import { EPSILON, type SearchState } from './search-state';
import { shortlistOf } from './shortlist';

/**
 * Improves a state that holds an optimal assignment, and tells whether it is then sure to be optimal. Edges only add
 * to the structural terms, so the cost so far plus the prices of the nodes that are left is a lower bound for every
 * way to go on.
 */
export function branchAndBound(state: SearchState, assignment: Assignment, maxBranches: number): boolean {
  const { rowPrices } = assignment;
  const lowerBound = total(rowPrices) + total(assignment.columnPrices);
  if (state.cost <= lowerBound + EPSILON) return true;

  const { starts, partners, costs } = shortlistOf(state, assignment, state.cost - lowerBound, state.columns);
  let best = state.partners.slice();
  let bestCost = state.cost;
  let branches = 0;
  // The nodes with the most to lose go first: they have the fewest ways to stay within the bound.
  const order: number[] = [];
  for (let node = 0; node < state.rows; node++) {
    if (starts[node] === starts[node + 1]) continue;
    if (state.partners[node] !== NONE) state.unlink(node);
    let at = order.length;
    for (; at > 0 && rowPrices[order[at - 1]!]! > rowPrices[node]!; at--) order[at] = order[at - 1]!;
    order[at] = node;
  }

  function extend(depth: number, cost: number, bound: number): void {
    if (depth === order.length) {
      if (cost >= bestCost - EPSILON) return;
      best = state.partners.slice();
      bestCost = cost;
      return;
    }
    if (++branches > maxBranches) return;
    const node = order[depth]!;
    const rest = bound - rowPrices[node]!;
    for (let place = starts[node]!; place < starts[node + 1]! && rest + costs[place]! < bestCost - EPSILON; place++) {
      const partner = partners[place]!;
      if (state.owners[partner] !== NONE) continue;
      const structuralCost = state.structuralCostOf(node, partner);
      const nextBound = rest + costs[place]! + structuralCost;
      if (nextBound >= bestCost - EPSILON) continue;
      state.link(node, partner);
      extend(depth + 1, cost + state.netCost(node, partner) + structuralCost, nextBound);
      state.unlink(node);
    }
    if (rest < bestCost - EPSILON) extend(depth + 1, cost, rest);
  }

  extend(0, 0, lowerBound);
  for (const node of order) if (best[node] !== NONE) state.link(node, best[node]!);
  state.cost = bestCost;
  return branches <= maxBranches;
}

function total(prices: number[]): number {
  let sum = 0;
  for (let index = 0; index < prices.length; index++) sum += prices[index]!;
  return sum;
}
