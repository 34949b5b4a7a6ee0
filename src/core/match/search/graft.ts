import { assign } from './assignment';
import { collectDescendants, filled, NO_FAMILY } from './forest';
import { NONE } from './problem';
import { EPSILON, type SearchState } from './search-state';

/** A graft that would undo edges worth more than this many times its own promise is slow to try, and does not pay. */
const MAX_SACRIFICE = 2;

/**
 * Moves whole subtrees. One node at a time cannot take a card's picture, title and text to another card, because each
 * step on the way breaks up a family.
 */
export class Grafter {
  /** By pair of families: an optimistic net cost of matching them and all below with no violation. */
  private readonly promise: number[];
  private readonly stride: number;
  /** The edges that the graft on trial has removed, as node and partner in turn, and the nodes that it has matched. */
  private removed: number[] = [];
  private added: number[] = [];

  constructor(private readonly state: SearchState) {
    this.stride = state.layout.heads.length;
    this.promise = filled(state.content.heads.length * this.stride, -0);
    for (let family = state.content.heads.length - 1; family > NO_FAMILY; family--) this.estimate(family);
  }

  /** Offers each content family, from the top down, its most promising layout families. */
  graftAll(): void {
    const { content } = this.state;
    for (let family = NO_FAMILY + 1; family < content.heads.length; family++) {
      if (content.heads[family] === NONE) continue;
      for (const target of this.targetsFor(family)) this.tryGraft(family, target);
    }
  }

  private subtreeCost(node: number, partner: number): number {
    const { content, layout } = this.state;
    const below = this.promise[content.childFamilyOf[node]! * this.stride + layout.childFamilyOf[partner]!]!;
    return Math.min(0, this.state.netCost(node, partner)) + below;
  }

  /** Lets every member of one side take its favourite. Both sides' totals are lower bounds; the higher one is kept. */
  private estimate(family: number): void {
    const { content, layout } = this.state;
    const nodes = content.members[family]!;
    const favourites = filled(nodes.length, -0);
    for (let target = NO_FAMILY + 1; target < this.stride; target++) {
      let layoutTotal = 0;
      for (const partner of layout.members[target]!) {
        let favourite = 0;
        for (let index = 0; index < nodes.length; index++) {
          const cost = this.subtreeCost(nodes[index]!, partner);
          if (cost < favourite) favourite = cost;
          if (cost < favourites[index]!) favourites[index] = cost;
        }
        layoutTotal += favourite;
      }
      let contentTotal = 0;
      for (let index = 0; index < nodes.length; index++) {
        contentTotal += favourites[index]!;
        favourites[index] = 0;
      }
      this.promise[family * this.stride + target] = Math.max(contentTotal, layoutTotal);
    }
  }

  /** The most promising family, and the most promising one once the edges that it would lose are counted. */
  private targetsFor(family: number): number[] {
    const { state } = this;
    const { layout } = state;
    const head = state.content.heads[family]!;
    const held = filled(this.stride, -0);
    let [best, bestCost, bargain, bargainCost] = [NO_FAMILY, 0, NO_FAMILY, Infinity];
    for (let target = this.stride - 1; target > NO_FAMILY; target--) {
      const targetHead = layout.heads[target]!;
      if (targetHead === NONE) continue;
      for (const partner of layout.members[target]!) {
        const owner = state.owners[partner]!;
        held[target]! += held[layout.childFamilyOf[partner]!]! + (owner === NONE ? 0 : state.netCost(owner, partner));
      }
      const cost = this.subtreeCost(head, targetHead);
      if (cost >= 0 || held[target]! < MAX_SACRIFICE * cost) continue;
      if (cost <= bestCost) [best, bestCost] = [target, cost];
      if (cost - held[target]! <= bargainCost) [bargain, bargainCost] = [target, cost - held[target]!];
    }
    if (best === NO_FAMILY) return [];
    return best === bargain ? [best] : [best, bargain];
  }

  private tryGraft(family: number, target: number): void {
    const { state } = this;
    const head = state.content.heads[family]!;
    const targetHead = state.layout.heads[target]!;
    const before = state.cost;
    this.removed = [];
    this.added = [];
    for (const node of collectDescendants(state.content, family, [head])) this.release(node);
    for (const partner of collectDescendants(state.layout, target, [targetHead])) this.release(state.owners[partner]!);
    this.align(family, target);
    this.offer(head, targetHead);
    this.rehouse();
    if (state.cost < before - EPSILON) return;

    for (const node of this.added) state.unlink(node);
    for (let index = 0; index < this.removed.length; index += 2) {
      state.link(this.removed[index]!, this.removed[index + 1]!);
    }
    state.cost = before;
  }

  private release(node: number): void {
    if (!this.state.isMovable(node)) return;
    this.removed.push(node, this.state.partners[node]!);
    this.state.remove(node);
  }

  private offer(node: number, partner: number): void {
    if (this.state.netCost(node, partner) >= 0 || this.state.costOf(node, partner) >= 0) return;
    this.state.add(node, partner);
    this.added.push(node);
  }

  private align(family: number, target: number): void {
    const { content, layout } = this.state;
    const nodes = content.members[family]!;
    const partners = layout.members[target]!;
    if (nodes.length === 0 || partners.length === 0) return;
    const costs: number[] = [];
    for (const node of nodes) for (const partner of partners) costs.push(this.subtreeCost(node, partner));
    const { columnOf } = assign(costs, nodes.length, partners.length);
    for (let index = 0; index < nodes.length; index++) {
      if (columnOf[index] === NONE) continue;
      const node = nodes[index]!;
      const partner = partners[columnOf[index]!]!;
      this.offer(node, partner);
      this.align(content.childFamilyOf[node]!, layout.childFamilyOf[partner]!);
    }
  }

  /** Gives each node that lost its partner the best of those that the graft has left free. */
  private rehouse(): void {
    const { state, removed } = this;
    const free: number[] = [];
    for (let index = 1; index < removed.length; index += 2) {
      if (state.owners[removed[index]!] === NONE) free.push(removed[index]!);
    }
    for (let index = 0; index < removed.length; index += 2) {
      const node = removed[index]!;
      if (state.partners[node] !== NONE) continue;
      let best = NONE;
      let bestCost = 0;
      for (const partner of free) {
        if (state.netCost(node, partner) >= bestCost || state.owners[partner] !== NONE) continue;
        const cost = state.costOf(node, partner);
        if (cost >= bestCost) continue;
        best = partner;
        bestCost = cost;
      }
      if (best !== NONE) this.offer(node, best);
    }
  }
}
