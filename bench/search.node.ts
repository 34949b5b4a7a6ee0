// The default search against the paper's Metropolis search, against brute force, and by size.
import { sum } from '../src/core/collections';
import { SHIPPED_WEIGHTS as weights } from '../src/core/learn/shipped';
import type { Pair } from '../src/core/learn/pair';
import { mapPages } from '../src/core/match/map-pages';
import { fastSearch } from '../src/core/match/search/fast-search';
import { metropolisSearch } from '../src/core/match/search/metropolis';
import type { Problem } from '../src/core/match/search/problem';
import { bruteForceCost, randomProblem } from '../src/core/match/search/testing';
import { randomBelow, seededRandom } from '../src/core/random';
import { printTable } from './support';
import { cpuTime, distinctPairs } from './support/training';
import { wholeTreeProblem } from './support/whole-trees';

const TOLERANCE = 1e-6;
/** The first few passes mostly time the compiler. All of these take less time than the one pass of Metropolis. */
const WARM_RUNS = 41;
const random = seededRandom(1);

/** The problems that matching a pair of pages poses. */
function problemsOf({ content, layout }: Pair): Problem[] {
  const problems = [];
  mapPages(content, layout, { weights, search: (problem) => (problems.push(problem), fastSearch(problem)) });
  return problems;
}

function compare(name: string, pairs: Problem[][]) {
  const costsBy = (search) => pairs.map((problems) => sum(problems, (problem) => search(problem).cost));
  const fast = costsBy(fastSearch);
  const fastMs = cpuTime(() => costsBy(fastSearch), WARM_RUNS);
  let metropolis: number[];
  const metropolisMs = cpuTime(() => (metropolis = costsBy(metropolisSearch)), 1);
  const share = (margin: number) =>
    (100 * fast.filter((cost, at) => cost <= metropolis[at] + margin).length) / pairs.length;
  return {
    'real pairs as': name,
    pairs: pairs.length,
    'problems a pair': pairs.flat().length / pairs.length,
    'default, ms a pair': fastMs / pairs.length,
    'Metropolis, ms a pair': metropolisMs / pairs.length,
    'times faster': metropolisMs / fastMs,
    'cost as low, %': share(TOLERANCE),
    'cost lower, %': share(-TOLERANCE),
  };
}

printTable([
  compare("the pipeline's problems", distinctPairs.map(problemsOf)),
  compare(
    'two whole trees',
    distinctPairs.filter((_, index) => index % 2).map((pair) => [wholeTreeProblem(pair, weights)]),
  ),
]);

const small = Array.from({ length: 500 }, () =>
  randomProblem(1 + randomBelow(7, random), 1 + randomBelow(7, random), random),
);
const optimal = small.filter((problem) => fastSearch(problem).cost <= bruteForceCost(problem) + TOLERANCE);
printTable([
  { 'random trees of up to 7 nodes': small.length, 'optimum found, %': (100 * optimal.length) / small.length },
]);

const sizes = [];
for (const size of [50, 300, 2000]) {
  const problem = randomProblem(size, size, random);
  const before = process.memoryUsage().rss;
  fastSearch(problem);
  const megabytes = Math.max(0, process.memoryUsage().rss - before) / 2 ** 20;
  sizes.push({
    'random trees, nodes a side': size,
    ms: cpuTime(() => fastSearch(problem)),
    'added memory, MB': megabytes,
  });
}
printTable(sizes);
