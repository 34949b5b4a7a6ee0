import { filled } from './arrays';
import type { Forest } from './forest';
import { Matching } from './matching';
import { NONE, type Problem } from './problem';

/** Which nodes of one tree still have all of their edges. */
class OpenNodes {
  readonly isOpen: boolean[];
  readonly byFamily: number[];
  total: number;

  constructor(private readonly forest: Forest) {
    this.isOpen = forest.familyOf.map(() => true);
    this.byFamily = filled(forest.familyCount, 0);
    for (const family of forest.familyOf) this.byFamily[family]!++;
    this.total = forest.familyOf.length;
  }

  close(node: number): void {
    this.isOpen[node] = false;
    this.byFamily[this.forest.familyOf[node]!]!--;
    this.total--;
  }
}

/**
 * The paper's bipartite graph G while edges are being fixed, with its bounds on the cost of an edge between two open
 * nodes. An open node has an edge to every open node of the other tree and to no-match, so the paper's sums of
 * indicator functions come down to counts by family.
 */
export class BoundedGraph extends Matching {
  readonly openContent = new OpenNodes(this.content);
  readonly openLayout = new OpenNodes(this.layout);

  constructor(problem: Problem) {
    super(problem);
    for (const [node, partner] of problem.pins) this.fix(node, partner);
  }

  /** Accepts an edge and prunes the others at its ends. Either end may be `NONE`. */
  fix(node: number, partner: number): void {
    if (node !== NONE) this.openContent.close(node);
    if (partner !== NONE) this.openLayout.close(partner);
    if (node !== NONE && partner !== NONE) this.link(node, partner);
  }

  lowerAncestry(node: number, partner: number): number {
    return this.strayChildren(node, partner);
  }

  upperAncestry(node: number, partner: number): number {
    const children = this.openContent.byFamily[this.content.childFamilyOf[node]!]!;
    const otherChildren = this.openLayout.byFamily[this.layout.childFamilyOf[partner]!]!;
    return (
      this.strayChildren(node, partner) +
      this.mayStray(children, otherChildren) +
      this.mayStrayBack(children, otherChildren)
    );
  }

  lowerSibling(node: number, partner: number): number {
    const family = this.content.familyOf[node]!;
    const other = this.layout.familyOf[partner]!;
    const kept = this.edgesBetween(family, other);
    const siblings = this.openContent.byFamily[family]! - 1;
    const otherSiblings = this.openLayout.byFamily[other]! - 1;
    return (
      lowerRatio(this.contentMatched[family]! - kept, 1 + kept + (otherSiblings > 0 ? siblings : 0)) +
      lowerRatio(this.layoutMatched[other]! - kept, 1 + kept + (siblings > 0 ? otherSiblings : 0))
    );
  }

  upperSibling(node: number, partner: number): number {
    const family = this.content.familyOf[node]!;
    const other = this.layout.familyOf[partner]!;
    const kept = this.edgesBetween(family, other);
    const siblings = this.openContent.byFamily[family]! - 1;
    const otherSiblings = this.openLayout.byFamily[other]! - 1;
    const divergent = this.contentMatched[family]! + this.layoutMatched[other]! - 2 * kept;
    const mayDiverge = this.mayStray(siblings, otherSiblings) + this.mayStrayBack(siblings, otherSiblings);
    return (divergent + mayDiverge) / (2 * (1 + kept));
  }

  /** How many of a group of open content nodes have an edge that leaves a group of open layout nodes. */
  private mayStray(group: number, otherGroup: number): number {
    return this.openLayout.total - 1 > otherGroup ? group : 0;
  }

  private mayStrayBack(group: number, otherGroup: number): number {
    return this.openContent.total - 1 > group ? otherGroup : 0;
  }
}

const lowerRatio = (divergent: number, invariant: number): number => divergent / (invariant * (divergent + 1));
