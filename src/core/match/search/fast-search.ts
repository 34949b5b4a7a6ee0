import { assign } from './assignment';
import { auction } from './auction';
import { branchAndBound } from './branch-and-bound';
import { searchLocally } from './local-search';
import { NONE, type Problem, type Search, type Solution } from './problem';
import { SearchState } from './search-state';
import { searchTransposed } from './transpose';

/** Up to this many pairs the optimum is always proved, however long that takes. */
const MAX_PROVED_PAIRS = 49;
/** Nearly all larger problems of real pages are proved within this, which takes about as long as a local search. */
const MAX_BRANCHES = 300;
/** Larger trees are hardly ever proved, so the optimal assignment is not worth its cubic time. */
const MAX_ASSIGNED_TREE_PAIRS = 25 * 25;
/** Where there is no structure, the optimal assignment is the answer. */
const MAX_ASSIGNED_FLAT_PAIRS = 150 * 150;

/** Minimises the paper's cost, with the same answer on every run. The structural weights must not be negative. */
export const fastSearch: Search = (problem) => {
  const rows = problem.contentParents.length;
  const columns = problem.layoutParents.length;
  if (Math.min(rows, columns) <= 1 && problem.pins.size === 0) return bestEdge(problem);
  const pairs = rows * columns;
  if (pairs <= MAX_ASSIGNED_TREE_PAIRS || (pairs <= MAX_ASSIGNED_FLAT_PAIRS && isFlat(problem))) {
    return searchSmall(problem);
  }
  // The smaller side bids, since a surplus of bidders has to be priced out raise by raise.
  return rows <= columns ? searchLarge(problem) : searchTransposed(searchLarge, problem);
};

const isFlat = ({ contentParents, layoutParents, ancestryWeight, siblingWeight }: Problem): boolean =>
  ancestryWeight + siblingWeight === 0 ||
  [contentParents, layoutParents].every((parents) => parents.every((parent) => parent === NONE));

function searchSmall(problem: Problem): Solution {
  const state = new SearchState(problem);
  const assignment = assign(state.netCosts, state.rows, state.columns);
  state.adopt(assignment.columnOf);
  const maxBranches = state.rows * state.columns <= MAX_PROVED_PAIRS ? Infinity : MAX_BRANCHES;
  if (!branchAndBound(state, assignment, maxBranches)) searchLocally(state, assignment);
  return state.toSolution();
}

function searchLarge(problem: Problem): Solution {
  const state = new SearchState(problem);
  const assignment = auction(state.netCosts, state.rows, state.columns);
  state.adopt(assignment.columnOf);
  searchLocally(state, assignment);
  return state.toSolution();
}

/** Most of a page's problems have room for only one edge, which has no structure to violate. */
function bestEdge({ pairCosts, contentNoMatchCosts, layoutNoMatchCosts }: Problem): Solution {
  const rows = contentNoMatchCosts.length;
  const columns = layoutNoMatchCosts.length;
  const partners = new Int32Array(rows);
  let cost = 0;
  let best = NONE;
  let bestNetCost = 0;
  for (let partner = 0; partner < columns; partner++) cost += layoutNoMatchCosts[partner]!;
  for (let node = 0, cell = 0; node < rows; node++) {
    partners[node] = NONE;
    cost += contentNoMatchCosts[node]!;
    for (let partner = 0; partner < columns; partner++, cell++) {
      const netCost = pairCosts[cell]! - contentNoMatchCosts[node]! - layoutNoMatchCosts[partner]!;
      if (netCost >= bestNetCost) continue;
      best = cell;
      bestNetCost = netCost;
    }
  }
  if (best !== NONE) partners[Math.floor(best / columns)] = best % columns;
  return { partners, cost: cost + bestNetCost, ancestry: 0, sibling: 0 };
}
