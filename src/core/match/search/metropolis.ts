import { randomBelow, seededRandom, type Random } from '../../random';
import { BoundedGraph } from './bounds';
import { forestOf, membersOf } from './forest';
import { NONE, type Problem, type Search, type Solution } from './problem';

/** The paper's γ: the chance that each edge, in order of its lower bound, is the one taken. */
const GAMMA = 0.7;
/** The paper's N. */
const ITERATIONS = 100;
const SEED = 2011;

interface GraphEdge {
  node: number;
  partner: number;
  /**
   * Its lower bound, less the cost of leaving its ends unmatched. That shifts every mapping's cost alike, and keeps
   * cheap no-match edges, which cover one node, from always going before pairs, which cover two.
   */
  bound: number;
}

/** By node: its parent and its siblings. Fixing a node changes only the bounds of their edges. */
type Relatives = Record<'content' | 'layout', number[][]>;

interface Proposal {
  edges: GraphEdge[];
  solution: Solution;
}

/** The search of Kumar et al., CHI 2011, "Approximating the Optimal Mapping". */
export const metropolisSearch: Search = (problem) => {
  const random = seededRandom(SEED);
  const relatives = { content: relativesIn(problem.contentParents), layout: relativesIn(problem.layoutParents) };
  let current = complete(problem, relatives, [], random);
  let best = current.solution;
  // The paper leaves β open. With this one, a mapping that is worse by one average edge is accepted one time in e.
  const beta = current.edges.length / (current.edges.reduce((total, edge) => total + Math.abs(edge.bound), 0) || 1);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const kept = current.edges.slice(0, 1 + randomBelow(current.edges.length, random));
    const proposal = complete(problem, relatives, kept, random);
    if (random() < Math.exp(-beta * (proposal.solution.cost - current.solution.cost))) current = proposal;
    if (proposal.solution.cost < best.cost) best = proposal.solution;
  }
  return best;
};

/** Fixes the given edges, then draws more until every node is covered. */
function complete(problem: Problem, relatives: Relatives, edges: GraphEdge[], random: Random): Proposal {
  const graph = new BoundedGraph(problem);
  for (const { node, partner } of edges) graph.fix(node, partner);
  const openOf = (isOpen: boolean[]): number[] => isOpen.map((_, node) => node).filter((node) => isOpen[node]);
  const nodes = openOf(graph.openContent.isOpen);
  const partners = openOf(graph.openLayout.isOpen);
  const columns = graph.owners.length;
  const bounds = new Array<number>(problem.pairCosts.length);

  function tighten(someNodes: number[], somePartners: number[]): void {
    for (const node of someNodes) {
      for (const partner of somePartners) {
        bounds[node * columns + partner] =
          problem.pairCosts[node * columns + partner]! -
          problem.contentNoMatchCosts[node]! -
          problem.layoutNoMatchCosts[partner]! +
          problem.ancestryWeight * graph.lowerAncestry(node, partner) +
          problem.siblingWeight * graph.lowerSibling(node, partner);
      }
    }
  }

  tighten(nodes, partners);
  while (nodes.length + partners.length > 0) {
    let rank = 0;
    while (random() >= GAMMA) rank++;
    const edge = edgeAtRank(bounds, columns, nodes, partners, rank);
    edges.push(edge);
    graph.fix(edge.node, edge.partner);
    if (edge.node !== NONE) nodes.splice(nodes.indexOf(edge.node), 1);
    if (edge.partner !== NONE) partners.splice(partners.indexOf(edge.partner), 1);
    tighten(openRelatives(relatives.content, graph.openContent.isOpen, edge.node), partners);
    tighten(nodes, openRelatives(relatives.layout, graph.openLayout.isOpen, edge.partner));
  }
  return { edges, solution: graph.toSolution() };
}

function relativesIn(parents: Int32Array): number[][] {
  const forest = forestOf(parents);
  const members = membersOf(forest);
  return Array.from(parents, (parent, node) => (parent === NONE ? [] : [parent, ...members[forest.familyOf[node]!]!]));
}

const openRelatives = (relatives: number[][], isOpen: boolean[], node: number): number[] =>
  node === NONE ? [] : relatives[node]!.filter((relative) => isOpen[relative]);

/** The edge at a place in the order of increasing bound, found without sorting them all. The order wraps round. */
function edgeAtRank(bounds: number[], columns: number, nodes: number[], partners: number[], rank: number): GraphEdge {
  const cheapest: GraphEdge[] = [];
  let limit = Infinity;
  function consider(node: number, partner: number, bound: number): void {
    if (bound >= limit) return;
    let place = Math.min(cheapest.length, rank);
    for (; place > 0 && cheapest[place - 1]!.bound > bound; place--) cheapest[place] = cheapest[place - 1]!;
    cheapest[place] = { node, partner, bound };
    if (cheapest.length > rank) limit = cheapest[rank]!.bound;
  }

  for (const node of nodes) {
    for (const partner of partners) consider(node, partner, bounds[node * columns + partner]!);
    consider(node, NONE, 0);
  }
  for (const partner of partners) consider(NONE, partner, 0);
  return cheapest[rank % cheapest.length]!;
}
