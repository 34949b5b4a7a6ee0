import { matrixLender } from './arrays';
import { Matching } from './matching';
import { NONE, type Problem } from './problem';

/** A change has to save more than rounding could, or a search might go round in circles. */
export const EPSILON = 1e-9;

const borrowMatrix = matrixLender();

/**
 * A matching under search, with its pins in place and a running cost.
 *
 * A pair's net cost is its cost less that of leaving both nodes unmatched. No edge ever lowers a structural term, so
 * only pairs with a negative net cost are worth trying. A pinned pair's is zero and its rivals' infinite, which keeps
 * every move away from pins. States share their memory, so only the latest is valid.
 */
export class SearchState extends Matching {
  readonly rows: number;
  readonly columns: number;
  readonly netCosts: Float64Array;
  /** Relative to the pins alone. */
  cost = -0;

  constructor(problem: Problem) {
    super(problem);
    const { pairCosts, contentNoMatchCosts, layoutNoMatchCosts, pins } = problem;
    const rows = (this.rows = this.partners.length);
    const columns = (this.columns = this.owners.length);
    const netCosts = (this.netCosts = borrowMatrix(rows * columns));
    for (let node = 0, cell = 0; node < rows; node++) {
      const noMatchCost = contentNoMatchCosts[node]!;
      for (let partner = 0; partner < columns; partner++, cell++) {
        netCosts[cell] = pairCosts[cell]! - noMatchCost - layoutNoMatchCosts[partner]!;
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

  /** Adds the edges of an assignment to the pins. */
  adopt(partners: readonly number[]): void {
    for (let node = 0; node < this.rows; node++) if (partners[node] !== NONE) this.add(node, partners[node]!);
  }
}
