import { assign } from './assignment';
import { branchAndBound, lowerBoundOf } from './branch-and-bound';
import { descend } from './descend';
import { Grafter } from './graft';
import { NONE, type Problem, type Search, type Solution } from './problem';
import { EPSILON, SearchState } from './search-state';

/** Up to this many pairs, proving the optimum takes no longer than looking for it. */
const MAX_EXACT_PAIRS = 49;
/** The assignment takes cubic time, and on large trees it is a poor start anyway. */
const MAX_ASSIGNED_PAIRS = 150 * 150;

/** Minimises the paper's cost, with the same answer on every run. The structural weights must not be negative. */
export const fastSearch: Search = (problem) => {
  if (problem.pins.size === 0 && Math.min(problem.contentParents.length, problem.layoutParents.length) <= 1)
    return bestEdge(problem);
  const state = new SearchState(problem);
  const pairs = state.rows * state.columns;
  if (pairs <= MAX_ASSIGNED_PAIRS) {
    const assignment = assign(state.netCosts, state.rows, state.columns);
    state.adopt(assignment.columnOf);
    if (state.cost <= lowerBoundOf(assignment) + EPSILON) return state.toSolution();
    if (pairs <= MAX_EXACT_PAIRS) {
      branchAndBound(state, assignment);
      return state.toSolution();
    }
    descend(state);
  }
  new Grafter(state).graftAll();
  descend(state);
  return state.toSolution();
};

/** Most of a page's problems have room for only one edge, which has no structure to violate. */
function bestEdge({ pairCosts, contentNoMatchCosts, layoutNoMatchCosts }: Problem): Solution {
  const [rows, columns] = [contentNoMatchCosts.length, layoutNoMatchCosts.length];
  const partners = new Int32Array(rows);
  let [cost, best, bestNetCost] = [0, NONE, 0];
  for (let partner = 0; partner < columns; partner++) cost += layoutNoMatchCosts[partner]!;
  for (let node = 0, cell = 0; node < rows; node++) {
    partners[node] = NONE;
    cost += contentNoMatchCosts[node]!;
    for (let partner = 0; partner < columns; partner++, cell++) {
      const netCost = pairCosts[cell]! - contentNoMatchCosts[node]! - layoutNoMatchCosts[partner]!;
      if (netCost < bestNetCost) [best, bestNetCost] = [cell, netCost];
    }
  }
  if (best !== NONE) partners[Math.floor(best / columns)] = best % columns;
  return { partners, cost: cost + bestNetCost, ancestry: 0, sibling: 0 };
}
