import { maxBy } from '../collections';
import { FIELD_HINTS } from '../segment/leaves';
import { isGroup } from './costs';
import { NONE, type Problem, type Search, type Solution } from './search/problem';
import type { Subject } from './subject';

const MOST_RETRIES = 6;

/** Pictures, dates and the parts of a header may go wherever the design has them. Running text may not. */
const readsInOrder = (subject: Subject): boolean =>
  subject.region.wordCount > 0 &&
  !isGroup(subject) &&
  subject.region.role !== 'meta' &&
  !FIELD_HINTS.some((hint) => subject.hints.has(hint)) &&
  subject.region.zone !== 'header';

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
