import { filled } from './arrays';
import { forestOf, type Forest } from './forest';
import { NONE, type Problem, type Solution } from './problem';

/**
 * The paper's sibling cost |D| / (|I| |F|), summed over one family. With T matched members whose partners lie in F
 * families, the k members that share a family each pay (T − k) / (k F), so together they all pay T − T / F.
 */
const scatter = (matched: number, families: number): number => (families > 1 ? matched - matched / families : 0);

/** What one more matched member adds to `scatter`; `opened` is 1 if its partner's family is a new one. */
const addedScatter = (matched: number, families: number, opened: number): number =>
  1 - (matched + 1) / (families + opened) + matched / (families + Number(families === 0));

/** 1 if a parent is matched, and not with the other parent. Arithmetic is faster than a branch that is hard to guess. */
const isAstray = (image: number, wanted: number): number => Number(image !== NONE) & Number(image !== wanted);

/** A one-to-one matching that knows the exact structural cost of adding or removing an edge in constant time. */
export class Matching {
  readonly content: Forest;
  readonly layout: Forest;
  /** By content node, and by layout node. */
  readonly partners: number[];
  readonly owners: number[];
  /** By family: how many members are matched. */
  readonly contentMatched: number[];
  readonly layoutMatched: number[];
  /** By family: how many families its members' partners lie in. */
  private readonly contentSpread: number[];
  private readonly layoutSpread: number[];
  /** By pair of families: the edges between them. */
  private readonly shared: number[];
  private readonly stride: number;

  constructor(readonly problem: Problem) {
    this.content = forestOf(problem.contentParents);
    this.layout = forestOf(problem.layoutParents);
    const contentFamilies = this.content.familyCount;
    this.stride = this.layout.familyCount;
    this.partners = filled(problem.contentParents.length, NONE);
    this.owners = filled(problem.layoutParents.length, NONE);
    this.contentMatched = filled(contentFamilies, 0);
    this.layoutMatched = filled(this.stride, 0);
    this.contentSpread = filled(contentFamilies, 0);
    this.layoutSpread = filled(this.stride, 0);
    this.shared = filled(contentFamilies * this.stride, 0);
  }

  edgesBetween(contentFamily: number, layoutFamily: number): number {
    return this.shared[contentFamily * this.stride + layoutFamily]!;
  }

  /** The matched children of either node whose partners are not children of the other. */
  strayChildren(node: number, partner: number): number {
    const family = this.content.childFamilyOf[node]!;
    const other = this.layout.childFamilyOf[partner]!;
    return this.contentMatched[family]! + this.layoutMatched[other]! - 2 * this.edgesBetween(family, other);
  }

  /** What an edge between two unmatched nodes would add to the weighed structural terms. Never negative. */
  structuralCostOf(node: number, partner: number): number {
    const parent = this.content.parents[node]!;
    const partnerParent = this.layout.parents[partner]!;
    let violations = this.strayChildren(node, partner);
    if (parent !== NONE) violations += isAstray(this.partners[parent]!, partnerParent);
    if (partnerParent !== NONE) violations += isAstray(this.owners[partnerParent]!, parent);
    const family = this.content.familyOf[node]!;
    const other = this.layout.familyOf[partner]!;
    const opened = Number(this.edgesBetween(family, other) === 0);
    const scattered =
      addedScatter(this.contentMatched[family]!, this.contentSpread[family]!, opened) +
      addedScatter(this.layoutMatched[other]!, this.layoutSpread[other]!, opened);
    return this.problem.ancestryWeight * violations + this.problem.siblingWeight * scattered;
  }

  link(node: number, partner: number): void {
    this.partners[node] = partner;
    this.owners[partner] = node;
    this.count(node, partner, 1);
  }

  unlink(node: number): void {
    const partner = this.partners[node]!;
    this.partners[node] = NONE;
    this.owners[partner] = NONE;
    this.count(node, partner, -1);
  }

  /** Scores the matching afresh, so that no rounding error of a search is in the answer. */
  toSolution(): Solution {
    const { pairCosts, contentNoMatchCosts, layoutNoMatchCosts, ancestryWeight, siblingWeight, pins } = this.problem;
    const partners = new Int32Array(this.partners.length);
    let cost = 0;
    let ancestry = 0;
    let sibling = 0;
    for (let node = 0; node < partners.length; node++) {
      const partner = (partners[node] = this.partners[node]!);
      if (partner === NONE) {
        cost += contentNoMatchCosts[node]!;
        continue;
      }
      const pairCost = pairCosts[node * this.owners.length + partner]!;
      if (pairCost !== Infinity || pins.get(node) !== partner) cost += pairCost;
      ancestry += this.strayChildren(node, partner);
    }
    for (let node = 0; node < this.owners.length; node++) {
      if (this.owners[node] === NONE) cost += layoutNoMatchCosts[node]!;
    }
    for (let family = 0; family < this.contentSpread.length; family++) {
      sibling += scatter(this.contentMatched[family]!, this.contentSpread[family]!);
    }
    for (let family = 0; family < this.stride; family++) {
      sibling += scatter(this.layoutMatched[family]!, this.layoutSpread[family]!);
    }
    return { partners, cost: cost + ancestryWeight * ancestry + siblingWeight * sibling, ancestry, sibling };
  }

  private count(node: number, partner: number, change: 1 | -1): void {
    const family = this.content.familyOf[node]!;
    const other = this.layout.familyOf[partner]!;
    const before = this.edgesBetween(family, other);
    this.shared[family * this.stride + other] = before + change;
    this.contentMatched[family]! += change;
    this.layoutMatched[other]! += change;
    if (before === 0 || before + change === 0) {
      this.contentSpread[family]! += change;
      this.layoutSpread[other]! += change;
    }
  }
}
