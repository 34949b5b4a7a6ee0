import { filled } from './arrays';
import { NONE } from './problem';
import { EPSILON, type SearchState } from './search-state';
import type { Shortlist } from './shortlist';

/** Longer chains seldom end well. */
const MAX_EVICTIONS = 3;

/**
 * One compound move at a time: some nodes are released, and each in turn takes its best partner, evicting the owner,
 * who joins the queue. The assignment's prices stand in for what an evicted node will lose. The move is undone unless
 * the exact cost falls.
 */
export class Trial {
  /** How many partners all moves together have chosen: a measure of time that is the same on every machine. */
  choices = 0;
  private readonly queue: number[];
  private queued = 0;
  /** By node, and by partner: the number of the last move that released or took it. */
  private readonly releasedIn: number[];
  private readonly takenIn: number[];
  private move = 0;
  private readonly formerPartners: number[];
  private costBefore = -0;
  /** The most that the waiting nodes can still save, less the prices of the partners that were left free. */
  private hope = -0;

  constructor(
    private readonly state: SearchState,
    private readonly shortlist: Shortlist,
    private readonly prices: number[],
  ) {
    this.queue = filled(state.rows, NONE);
    this.releasedIn = filled(state.rows, 0);
    this.takenIn = filled(state.columns, 0);
    this.formerPartners = filled(state.rows, NONE);
  }

  /** Starts a move by releasing the node that it is about. */
  begin(node: number): void {
    this.move++;
    this.queued = 0;
    this.hope = 0;
    this.costBefore = this.state.cost;
    this.release(node);
  }

  release(node: number): void {
    const { state } = this;
    const partner = state.partners[node]!;
    const isPinned = partner !== NONE && state.netCost(node, partner) === 0;
    if (isPinned || this.releasedIn[node] === this.move) return;
    this.releasedIn[node] = this.move;
    this.formerPartners[node] = partner;
    this.queue[this.queued++] = node;
    this.hope += this.bestCaseOf(node);
    if (partner === NONE) return;
    state.remove(node);
    this.hope += this.prices[partner]!;
  }

  /** Gives the first node this partner, and the others the best that they can get. */
  finish(partner: number): void {
    const { state, queue } = this;
    const maxQueued = this.queued + MAX_EVICTIONS;
    this.settle(queue[0]!, partner);
    for (let at = 1; at < this.queued && state.cost + this.hope <= this.costBefore; at++) {
      this.settle(queue[at]!, this.choiceOf(queue[at]!, this.queued < maxQueued));
    }
    if (state.cost >= this.costBefore - EPSILON) this.undo();
  }

  choiceOf(node: number, mayEvict: boolean): number {
    const { state, prices } = this;
    const { starts, partners, costs } = this.shortlist;
    const isFirst = node === this.queue[0];
    const vacated = this.formerPartners[this.queue[0]!]!;
    let best = NONE;
    let bestCost = 0;
    // An exchange is worth a look even when it is not on the shortlist.
    if (!isFirst && vacated !== NONE && state.owners[vacated] === NONE && state.netCost(node, vacated) < 0) {
      bestCost = Math.min(0, state.costOf(node, vacated));
      if (bestCost < 0) best = vacated;
    }
    for (let place = starts[node]!, end = starts[node + 1]!; place < end; place++) {
      const partner = partners[place]!;
      let cost = costs[place]!;
      if (state.owners[partner] !== NONE) {
        if (!mayEvict || this.takenIn[partner] === this.move) continue;
      } else if (!isFirst || partner !== vacated) {
        // A free partner has no price, but for the first node's own, or that node would never leave.
        cost += prices[partner]!;
      }
      if (cost >= bestCost) continue;
      cost += state.structuralCostOf(node, partner);
      if (cost >= bestCost) continue;
      best = partner;
      bestCost = cost;
    }
    return best;
  }

  private settle(node: number, partner: number): void {
    this.choices++;
    this.hope -= this.bestCaseOf(node);
    if (partner === NONE) return;
    const owner = this.state.owners[partner]!;
    if (owner !== NONE) this.release(owner);
    this.state.add(node, partner);
    this.takenIn[partner] = this.move;
    this.hope -= this.prices[partner]!;
  }

  private bestCaseOf(node: number): number {
    const { starts, costs } = this.shortlist;
    return starts[node] === starts[node + 1] ? 0 : Math.min(0, costs[starts[node]!]!);
  }

  private undo(): void {
    const { state, queue, queued, formerPartners } = this;
    for (let at = 0; at < queued; at++) if (state.partners[queue[at]!] !== NONE) state.unlink(queue[at]!);
    for (let at = 0; at < queued; at++) {
      const node = queue[at]!;
      if (formerPartners[node] !== NONE) state.link(node, formerPartners[node]!);
    }
    state.cost = this.costBefore;
  }
}
