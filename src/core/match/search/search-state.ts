import { filled } from './forest';
import { Matching } from './matching';
import { NONE, type Problem } from './problem';

/** A change has to save more than rounding could, or a search might go round in circles. */
export const EPSILON = 1e-9;

/**
 * A matching under search, with its pins in place and a running cost.
 *
 * A pair's net cost is its cost less that of leaving both nodes unmatched. No edge ever lowers a structural term, so
 * only pairs with a negative net cost are worth trying. A pinned pair's is zero and its rivals' infinite, which keeps
 * every move away from pins.
 */
export class SearchState extends Matching {
  readonly rows: number;
  readonly columns: number;
  readonly netCosts: number[];
  /** Relative to the pins alone. */
  cost = -0;

  constructor(problem: Problem) {
    super(problem);
    const { pairCosts, contentNoMatchCosts, layoutNoMatchCosts, pins } = problem;
    const rows = (this.rows = this.partners.length);
    const columns = (this.columns = this.owners.length);
    const netCosts = (this.netCosts = filled(rows * columns, Infinity));
    for (let node = 0, cell = 0; node < rows; node++) {
      for (let partner = 0; partner < columns; partner++, cell++) {
        netCosts[cell] = pairCosts[cell]! - contentNoMatchCosts[node]! - layoutNoMatchCosts[partner]!;
      }
    }
    for (const [node, partner] of pins) {
      netCosts.fill(Infinity, node * columns, (node + 1) * columns);
      if (partner === NONE) continue;
      for (let rival = 0; rival < rows; rival++) netCosts[rival * columns + partner] = Infinity;
      netCosts[node * columns + partner] = 0;
      this.link(node, partner);
    }
  }

  netCost(node: number, partner: number): number {
    return this.netCosts[node * this.columns + partner]!;
  }

  /** Whether the node has an edge that is not a pin. */
  isMovable(node: number): boolean {
    return node !== NONE && this.partners[node] !== NONE && this.netCost(node, this.partners[node]!) < 0;
  }

  /** What an edge between two unmatched nodes would add to the cost. */
  costOf(node: number, partner: number): number {
    return this.netCost(node, partner) + this.structuralCostOf(node, partner);
  }

  add(node: number, partner: number): void {
    this.cost += this.costOf(node, partner);
    this.link(node, partner);
  }

  remove(node: number): void {
    const partner = this.partners[node]!;
    this.unlink(node);
    this.cost -= this.costOf(node, partner);
  }

  /** Takes on other partners, which must leave the pins alone. */
  adopt(partners: readonly number[]): void {
    for (let node = 0; node < this.rows; node++) {
      if (this.partners[node] !== partners[node] && this.isMovable(node)) this.remove(node);
    }
    for (let node = 0; node < this.rows; node++) {
      if (this.partners[node] === NONE && partners[node] !== NONE) this.add(node, partners[node]!);
    }
  }
}
