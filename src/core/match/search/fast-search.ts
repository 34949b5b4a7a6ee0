import { assign } from './assignment';
import { branchAndBound, lowerBoundOf } from './branch-and-bound';
import { descend } from './descend';
import { Grafter } from './graft';
import type { Search } from './problem';
import { EPSILON, SearchState } from './search-state';

/** Up to this many pairs, proving the optimum takes no longer than looking for it. */
const MAX_EXACT_PAIRS = 49;
/** The assignment takes cubic time, and on large trees it is a poor start anyway. */
const MAX_ASSIGNED_PAIRS = 150 * 150;

/** Minimises the paper's cost, with the same answer on every run. The structural weights must not be negative. */
export const fastSearch: Search = (problem) => {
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
