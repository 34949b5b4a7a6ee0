import { filled } from './forest';
import { NONE } from './problem';
import { EPSILON, type SearchState } from './search-state';

/** Later passes find next to nothing, and this bounds the time. */
const MAX_PASSES = 6;

/** Moves one node at a time, to a free partner, to none, or to another's in exchange, while that lowers the cost. */
export function descend(state: SearchState): void {
  // By layout node: what removing its edge would add to the cost. It may be stale, as it only picks the moves to try.
  const worth = filled(state.columns, -0);
  for (let node = 0; node < state.rows; node++) appraise(state, node, worth);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = state.cost;
    for (let node = 0; node < state.rows; node++) moveNode(state, node, worth);
    if (state.cost > before - EPSILON) return;
  }
}

function appraise(state: SearchState, node: number, worth: number[]): void {
  if (!state.isMovable(node)) return;
  const partner = state.partners[node]!;
  state.unlink(node);
  worth[partner] = -state.costOf(node, partner);
  state.link(node, partner);
}

function moveNode(state: SearchState, node: number, worth: number[]): void {
  const { netCosts, columns, owners } = state;
  const former = state.partners[node]!;
  if (former !== NONE && !state.isMovable(node)) return;
  const before = state.cost;
  if (former !== NONE) state.remove(node);

  let best = before < state.cost ? former : NONE;
  let bestChange = Math.min(0, before - state.cost) - EPSILON;
  for (let partner = 0, offset = node * columns; partner < columns; partner++) {
    const netCost = netCosts[offset + partner]!;
    if (netCost >= 0 || partner === former) continue;
    const owner = owners[partner]!;
    let change: number;
    if (owner === NONE) {
      if (netCost >= bestChange) continue;
      change = state.costOf(node, partner);
    } else {
      const consolation = former === NONE ? 0 : Math.min(0, netCosts[owner * columns + former]!);
      if (netCost + worth[partner]! + consolation >= bestChange) continue;
      change = exchangeCost(state, node, partner, former, bestChange - consolation);
    }
    if (change < bestChange) {
      best = partner;
      bestChange = change - EPSILON;
    }
  }
  if (best === NONE) return;

  const evicted = owners[best]!;
  if (evicted !== NONE) state.remove(evicted);
  state.add(node, best);
  if (evicted !== NONE && former !== NONE && state.costOf(evicted, former) < 0) state.add(evicted, former);
  appraise(state, node, worth);
  appraise(state, evicted, worth);
}

/** The change in cost if a node took a partner from its owner, who may have `offered`. Gives up at `limit`. */
function exchangeCost(state: SearchState, node: number, partner: number, offered: number, limit: number): number {
  const owner = state.owners[partner]!;
  state.unlink(owner);
  let change = state.costOf(node, partner) - state.costOf(owner, partner);
  if (change < limit && offered !== NONE && state.netCost(owner, offered) < 0) {
    state.link(node, partner);
    change += Math.min(0, state.costOf(owner, offered));
    state.unlink(node);
  }
  state.link(owner, partner);
  return change;
}
