import { describe, expect, test } from 'vitest';
import { sum } from '../../collections';
import { randomBelow, seededRandom, shuffled } from '../../random';
import { assign } from './assignment';
import { auction } from './auction';
import { BoundedGraph } from './bounds';
import { branchAndBound } from './branch-and-bound';
import { fastSearch } from './fast-search';
import { metropolisSearch } from './metropolis';
import { NONE } from './problem';
import { SearchState } from './search-state';
import { bruteForceCost, exactCost, forEachMatching, randomProblem } from './testing';

/** One end's share of an edge's ancestry and sibling cost, from the paper's sets V, I, D and F as they are printed. */
function printedCosts(parents, otherParents, images, node) {
  const matched = [...parents.keys()].filter((other) => images[other] !== NONE);
  const violating = matched.filter((child) => parents[child] === node && otherParents[images[child]] !== images[node]);
  const group = matched.filter(
    (other) => other === node || (parents[node] !== NONE && parents[other] === parents[node]),
  );
  const familyOf = (member) =>
    otherParents[images[member]] === NONE ? `root ${images[member]}` : otherParents[images[member]];
  const invariant = group.filter((member) => familyOf(member) === familyOf(node));
  const families = new Set(group.map(familyOf));
  return {
    ancestry: violating.length,
    sibling: (group.length - invariant.length) / (invariant.length * families.size),
  };
}

function printedEdgeCosts({ contentParents, layoutParents }, partners, node) {
  const owners = [...layoutParents.keys()].map((partner) => partners.indexOf(partner));
  const near = printedCosts(contentParents, layoutParents, partners, node);
  const far = printedCosts(layoutParents, contentParents, owners, partners[node]);
  return { ancestry: near.ancestry + far.ancestry, sibling: near.sibling + far.sibling };
}

/** Problems with forests, negative costs, forbidden pairs and pins. */
function awkwardProblems(count, maxSize, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const [rows, columns] = [randomBelow(maxSize + 1, random), randomBelow(maxSize + 1, random)];
    const problem = randomProblem(rows, columns, random, random() < 0.5 ? 0 : 0.3);
    const targets = shuffled([NONE, NONE, ...problem.layoutParents.keys()], random);
    const pinned = [...problem.contentParents.keys()].filter(() => random() < 0.2);
    return {
      ...problem,
      pairCosts: problem.pairCosts.map((cost) => (random() < 0.15 ? Infinity : cost - random())),
      pins: new Map(pinned.map((node, index) => [node, targets[index] ?? NONE])),
    };
  });
}

function graphOf(contentParents, layoutParents, pins) {
  return new BoundedGraph({
    ...randomProblem(contentParents.length, layoutParents.length, seededRandom(1)),
    contentParents: Int32Array.from(contentParents),
    layoutParents: Int32Array.from(layoutParents),
    pins: new Map(pins),
  });
}

describe('exact costs', () => {
  test('the totals by family equal the sums of the printed costs of each edge', () => {
    for (const problem of awkwardProblems(40, 5, 1)) {
      let worstError = 0;
      forEachMatching(problem, (partners) => {
        let { ancestry, sibling } = exactCost(problem, partners);
        for (const node of partners.keys()) {
          if (partners[node] === NONE) continue;
          const printed = printedEdgeCosts(problem, partners, node);
          ancestry -= printed.ancestry;
          sibling -= printed.sibling;
        }
        worstError = Math.max(worstError, Math.abs(ancestry), Math.abs(sibling));
      });
      expect(worstError).toBeLessThan(1e-9);
    }
  });
});

describe('bounds', () => {
  test('Figure 6: one child is sure to violate ancestry and one may, so the bounds are 1 and 2', () => {
    // m and n are node 1. m′ (2) is fixed to n′ (2), m″ (3) to an outsider (4), and n″ (3) is open.
    const graph = graphOf(
      [NONE, 0, 1, 1, 0],
      [NONE, 0, 1, 1, 0],
      [
        [2, 2],
        [3, 4],
      ],
    );
    expect([graph.lowerAncestry(1, 1), graph.upperAncestry(1, 1)]).toEqual([1, 2]);
  });

  test('Figure 7: one sibling stays, one diverges and two are open, so the bounds are 1/4 and 3/4', () => {
    // m and n are node 1. m′ (2) is fixed to a sibling of n, m″ (3) to an outsider (5); n′ (3) and n″ (4) are open.
    const graph = graphOf(
      [NONE, 0, 0, 0, 3],
      [NONE, 0, 0, 0, 0, 4],
      [
        [2, 2],
        [3, 5],
      ],
    );
    expect([graph.lowerSibling(1, 1), graph.upperSibling(1, 1)]).toEqual([1 / 4, 3 / 4]);
  });

  test('they enclose the exact cost of each open edge in every way to finish the mapping', () => {
    let checked = 0;
    for (const problem of awkwardProblems(300, 5, 2)) {
      const graph = new BoundedGraph(problem);
      forEachMatching(problem, (partners) => {
        partners.forEach((partner, node) => {
          if (partner === NONE || problem.pins.has(node)) return;
          const { ancestry, sibling } = printedEdgeCosts(problem, partners, node);
          const enclosed =
            graph.lowerAncestry(node, partner) <= ancestry &&
            ancestry <= graph.upperAncestry(node, partner) &&
            graph.lowerSibling(node, partner) <= sibling + 1e-9 &&
            sibling <= graph.upperSibling(node, partner) + 1e-9;
          if (!enclosed) expect.fail(`edge ${node} of ${partners} escapes its bounds`);
          checked++;
        });
      });
    }
    expect(checked).toBeGreaterThan(10_000);
  });
});

describe.each([
  ['fastSearch', fastSearch, 300],
  ['metropolisSearch', metropolisSearch, 15],
])('%s', (_, search, count) => {
  test('keeps pins, avoids forbidden pairs, stays one to one, reports the exact cost and repeats itself', () => {
    for (const problem of awkwardProblems(count, 40, 3)) {
      const solution = search(problem);
      const taken = [...solution.partners].filter((partner) => partner !== NONE);
      expect(new Set(taken).size).toBe(taken.length);
      for (const [node, partner] of problem.pins) expect(solution.partners[node]).toBe(partner);
      expect(solution.cost).toBeLessThan(Infinity);
      expect(exactCost(problem, solution.partners)).toEqual({
        ...solution,
        cost: expect.closeTo(solution.cost, 9),
        sibling: expect.closeTo(solution.sibling, 9),
      });
      expect(search(problem)).toEqual(solution);
    }
  });
});

describe('fastSearch', () => {
  test('finds the optimum of small problems', () => {
    for (const problem of awkwardProblems(600, 6, 4)) {
      expect(fastSearch(problem).cost).toBeCloseTo(bruteForceCost(problem), 7);
    }
  });

  test('is no costlier than Metropolis on nearly all larger ones', () => {
    const random = seededRandom(5);
    const problems = Array.from({ length: 20 }, () => randomProblem(25, 30, random));
    const wins = problems.filter((problem) => fastSearch(problem).cost <= metropolisSearch(problem).cost + 1e-9);
    expect(wins.length).toBeGreaterThanOrEqual(19);
  });

  test('finds the optimum of most problems that are too large to be sure of', () => {
    const problems = awkwardProblems(200, 12, 7).filter(({ pairCosts }) => pairCosts.length > 49);
    const optimal = problems.filter((problem) => {
      const state = new SearchState(problem);
      const assignment = assign(state.netCosts, state.rows, state.columns);
      state.adopt(assignment.columnOf);
      branchAndBound(state, assignment, Infinity);
      return state.toSolution().cost > fastSearch(problem).cost - 1e-9;
    });
    expect(optimal.length / problems.length).toBeGreaterThan(0.8);
  });

  test('moves a whole family to where none of its members would go alone', () => {
    // Four texts lie two and two in cards 0 and 5, and card 10 has room for all at a slightly higher price.
    const slots = { 1: 1, 2: 2, 3: 8, 4: 9 };
    const cards = [0, 5, 10].flatMap((card) => [NONE, card, card, card, card]);
    const problem = {
      ...randomProblem(5, 200, seededRandom(8)),
      contentParents: Int32Array.of(NONE, 0, 0, 0, 0),
      layoutParents: Int32Array.from({ length: 200 }, (_, node) => cards[node] ?? NONE),
      ancestryWeight: 0,
      siblingWeight: 0.2,
    };
    problem.pairCosts.fill(Infinity);
    for (const node of [1, 2, 3, 4]) {
      problem.pairCosts[node * 200 + slots[node]] = 0;
      problem.pairCosts[node * 200 + 10 + node] = 0.09;
    }
    expect([...fastSearch(problem).partners]).toEqual([NONE, 11, 12, 13, 14]);
  });

  test('the auction comes within 2% of the optimal assignment', () => {
    const { netCosts, rows, columns } = new SearchState(randomProblem(60, 70, seededRandom(9)));
    const costOf = ({ columnOf }) =>
      sum([...columnOf.keys()], (row) => (columnOf[row] === NONE ? 0 : netCosts[row * columns + columnOf[row]]));
    expect(costOf(auction(netCosts, rows, columns)) / costOf(assign(netCosts, rows, columns))).toBeGreaterThan(0.98);
  });

  test('matches a large tree with itself on structure alone', () => {
    const problem = randomProblem(200, 200, seededRandom(6));
    const solution = fastSearch({
      ...problem,
      layoutParents: problem.contentParents,
      pairCosts: problem.pairCosts.fill(0),
    });
    expect(solution.cost).toBe(0);
  });
});
