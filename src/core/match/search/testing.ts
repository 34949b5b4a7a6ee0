import { randomBelow, type Random } from '../../random';
import { Matching } from './matching';
import { NONE, type Problem, type Solution } from './problem';

const DIMENSIONS = 4;

/** A random tree or, with a chance for each later node to be a root, a forest. */
function randomParents(size: number, rootChance: number, random: Random): Int32Array {
  return Int32Array.from({ length: size }, (_, node) =>
    node === 0 || random() < rootChance ? NONE : randomBelow(Math.ceil(node / 2), random),
  );
}

/** Pair costs are distances between random points, as those of features are. */
export function randomProblem(rows: number, columns: number, random: Random, rootChance = 0): Problem {
  const points = (count: number): number[][] =>
    Array.from({ length: count }, () => Array.from({ length: DIMENSIONS }, random));
  const [from, to] = [points(rows), points(columns)];
  const pairCosts = new Float64Array(rows * columns).map((_, cell) => {
    const [a, b] = [from[Math.floor(cell / columns)]!, to[cell % columns]!];
    return a.reduce((total, value, axis) => total + Math.abs(value - b[axis]!), 0);
  });
  const noMatch = 0.5 + random() / 2;
  return {
    contentParents: randomParents(rows, rootChance, random),
    layoutParents: randomParents(columns, rootChance, random),
    pairCosts,
    contentNoMatchCosts: new Float64Array(rows).fill(noMatch),
    layoutNoMatchCosts: new Float64Array(columns).fill(noMatch),
    ancestryWeight: random() / 2,
    siblingWeight: random() / 2,
    pins: new Map(),
  };
}

/** Visits every one-to-one choice of partners that keeps the pins. The array is reused. */
export function forEachMatching(problem: Problem, visit: (partners: number[]) => void): void {
  const partners: number[] = [];
  const options = [NONE, ...problem.layoutParents.keys()];
  const pinned = new Set(problem.pins.values());
  function extend(node: number): void {
    if (node === problem.contentParents.length) return visit(partners);
    const pin = problem.pins.get(node);
    const isFree = (option: number): boolean => option === NONE || !(pinned.has(option) || partners.includes(option));
    for (const partner of pin === undefined ? options.filter(isFree) : [pin]) {
      partners.push(partner);
      extend(node + 1);
      partners.pop();
    }
  }
  extend(0);
}

/** The paper's exact cost of any one-to-one choice of partners. */
export function exactCost(problem: Problem, partners: ArrayLike<number>): Solution {
  const matching = new Matching(problem);
  for (let node = 0; node < partners.length; node++) {
    if (partners[node] !== NONE) matching.link(node, partners[node]!);
  }
  return matching.toSolution();
}

export function bruteForceCost(problem: Problem): number {
  let best = Infinity;
  forEachMatching(problem, (partners) => (best = Math.min(best, exactCost(problem, partners).cost)));
  return best;
}
