import { colorGap } from '../brand/contrast';
import { maxBy } from '../collections';
import { isGroup } from './costs';
import { groundOf, isBand } from './ground';
import { NONE, type Problem, type Search, type Solution } from './search/problem';
import { isFact, type Subject } from './subject';

const MOST_RETRIES = 6;

/** Pictures, dates and the parts of a header may go wherever the design has them. Running text may not. */
const readsInOrder = (subject: Subject): boolean =>
  (subject.region.wordCount > 0 || subject.region.repeat) &&
  !isGroup(subject) &&
  subject.region.role !== 'meta' &&
  !isFact(subject) &&
  subject.region.zone !== 'header' &&
  (subject.region.zone !== 'footer' || subject.frame.width < subject.page.width / 2);

/** The best solution found in which no two texts trade places. The edge that gains least from a swap is forbidden first. */
export function searchInOrder(search: Search, problem: Problem, content: Subject[], layout: Subject[]): Solution {
  let solution = search(problem);
  for (let retry = 0; retry < MOST_RETRIES; retry++) {
    const edges = content.flatMap((subject, row) => {
      const column = solution.partners[row]!;
      return column !== NONE && readsInOrder(subject)
        ? { row, column, from: subject.region.id, to: layout[column]!.region.id }
        : [];
    });
    const crossed = edges.filter(
      (edge) =>
        !problem.pins.has(edge.row) && edges.some((other) => (other.from - edge.from) * (other.to - edge.to) < 0),
    );
    const loss = ({ row, column }: (typeof edges)[number]): number =>
      problem.pairCosts[row * layout.length + column]! -
      problem.contentNoMatchCosts[row]! -
      problem.layoutNoMatchCosts[column]!;
    const weakest = maxBy(crossed, loss);
    if (!weakest) break;
    problem.pairCosts[weakest.row * layout.length + weakest.column] = Infinity;
    solution = search(problem);
  }
  return solution;
}

const RHYTHM_WORTH = 6; // What keeping two like bands apart may cost.

/** The best solution found in which a coloured band does not follow one of its own colour, where another section would do. */
export function searchWithRhythm(search: Search, problem: Problem, layout: Subject[]): Solution {
  const isLike = (a: Subject, b: Subject | undefined): boolean =>
    !!b && b.region.role === 'section' && colorGap(groundOf(a.tree, a.region), groundOf(b.tree, b.region)) < 24;
  const settled = new Set<number>(problem.pins.keys());
  let solution = search(problem);
  for (let retry = 0; retry < MOST_RETRIES; retry++) {
    const hosts = [...solution.partners].map((column) => layout[column]);
    const row = hosts.findIndex(
      (host, at) =>
        host?.region.role === 'section' &&
        isLike(host, hosts[at - 1]) &&
        !settled.has(at) &&
        isBand(host.tree, host.region),
    );
    if (row < 0) break;
    settled.add(row);
    const pairCosts = problem.pairCosts.map((cost, at) =>
      Math.floor(at / layout.length) === row && isLike(hosts[row]!, layout[at % layout.length]) ? Infinity : cost,
    );
    const other = search({ ...problem, pairCosts });
    if (other.cost > solution.cost + RHYTHM_WORTH || other.partners[row] === NONE) continue;
    problem.pairCosts = pairCosts;
    solution = other;
  }
  return solution;
}
