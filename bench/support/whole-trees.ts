import type { Pair } from '../../src/core/learn/pair';
import { FEATURES } from '../../src/core/match/features';
import type { Weights } from '../../src/core/match/mapping';
import type { Problem } from '../../src/core/match/search/problem';
import { subjectsIn } from '../../src/core/match/subject';
import type { RegionTree } from '../../src/core/segment/region';

/** A pair as the paper poses it: every region of one page against every region of the other, in one problem. */
export function wholeTreeProblem({ content, layout }: Pair, weights: Weights): Problem {
  const pointsOf = (tree: RegionTree): number[][] =>
    subjectsIn(tree, tree.regions[0], tree.regions.slice(1), false).map((subject) =>
      FEATURES.map(({ id, measure }) => (weights[id] ?? 0) * Number(measure(subject))),
    );
  const parentsOf = (tree: RegionTree): Int32Array =>
    Int32Array.from(tree.regions.slice(1), ({ parent }) => parent - 1);
  const [from, to] = [pointsOf(content), pointsOf(layout)];
  const distance = (a: number[], b: number[]): number =>
    a.reduce((total, value, at) => total + Math.abs(value - b[at]), 0);
  return {
    contentParents: parentsOf(content),
    layoutParents: parentsOf(layout),
    pairCosts: Float64Array.from(from.flatMap((a) => to.map((b) => distance(a, b)))),
    contentNoMatchCosts: new Float64Array(from.length).fill(weights['content.text']),
    layoutNoMatchCosts: new Float64Array(to.length).fill(weights['layout.text']),
    ancestryWeight: weights.ancestry,
    siblingWeight: weights.sibling,
    pins: new Map(),
  };
}
