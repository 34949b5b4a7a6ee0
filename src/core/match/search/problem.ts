/** Marks a node that is matched with nothing, and the parent of a root. */
export const NONE = -1;

/** A flexible tree matching problem (Kumar et al., CHI 2011), with the visual term already weighed. */
export interface Problem {
  /** Each node's parent; parents come before children. There may be several roots, and a root has no siblings. */
  contentParents: Int32Array;
  layoutParents: Int32Array;
  /** Cost of each pair, a row per content node. It may be negative; `Infinity` forbids the pair. */
  pairCosts: Float64Array;
  contentNoMatchCosts: Float64Array;
  layoutNoMatchCosts: Float64Array;
  ancestryWeight: number;
  siblingWeight: number;
  /** Content node to its fixed partner, or to `NONE`. One to one; a pin overrules a forbidden pair, at no cost. */
  pins: ReadonlyMap<number, number>;
}

export interface Solution {
  /** Each content node's partner, or `NONE`. */
  partners: Int32Array;
  cost: number;
  /** The two structural terms, before weighing. */
  ancestry: number;
  sibling: number;
}

export type Search = (problem: Problem) => Solution;
