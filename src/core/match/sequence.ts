import { colorGap } from '../brand/contrast';
import { maxBy, runsOf } from '../collections';
import { fieldsOf } from '../segment/fields';
import { partsOf, regionAt } from '../segment/read';
import type { Region } from '../segment/region';
import { isGroup } from './costs';
import { groundOf, isBand } from './ground';
import { NONE, type Problem, type Search, type Solution } from './search/problem';
import { isFact, type Subject } from './subject';

const MOST_RETRIES = 6;

/** Pictures, dates, prices and the parts of a header may go wherever the design has them. Running text may not. */
const readsInOrder = (subject: Subject): boolean =>
  (subject.region.wordCount > 0 || subject.region.repeat) &&
  !isGroup(subject) &&
  !/^(meta|price)$/.test(subject.region.role) &&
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

interface Trial {
  pairCosts: Float64Array;
  solution: Solution;
  cost: number;
}

const TWINS_WORTH = 20; // What setting like sections alike may cost.
const RHYTHM_WORTH = 10; // What keeping two like bands apart may cost.

/**
 * The best solution found in which twin sections share a host, and in which a coloured band does not otherwise follow one
 * of its own colour, where another section would do.
 */
export function searchWithRhythm(search: Search, problem: Problem, content: Subject[], layout: Subject[]): Solution {
  const isLike = (a: Subject, b: Subject | undefined): boolean =>
    !!b && b.region.role === 'section' && colorGap(groundOf(a.tree, a.region), groundOf(b.tree, b.region)) < 24;
  const without = (rows: number[], isBarred: (host: Subject) => boolean): Trial => {
    const pairCosts = problem.pairCosts.map((cost, at) =>
      rows.includes(Math.floor(at / layout.length)) && isBarred(layout[at % layout.length]!) ? Infinity : cost,
    );
    const solution = search({ ...problem, pairCosts });
    return {
      pairCosts,
      solution,
      cost: rows.some((row) => solution.partners[row] === NONE) ? Infinity : solution.cost,
    };
  };
  const settled = new Set<number>(problem.pins.keys());
  let solution = search(problem);
  const adopt = (trial: Trial, worth: number): void => {
    if (trial.cost > solution.cost + worth) return;
    problem.pairCosts = trial.pairCosts;
    solution = trial.solution;
  };

  for (const rows of runsOf([...content.keys()], (row) => !areTwins(content[row - 1]!, content[row]!))) {
    if (rows.length < 2 || rows.some((row) => settled.has(row))) continue;
    for (const row of rows) settled.add(row);
    const hosts = new Set(rows.flatMap((row) => layout[solution.partners[row]!] ?? []));
    if (hosts.size < 2) continue;
    const trials = [...hosts].slice(0, MOST_RETRIES).map((host) => without(rows, (other) => other !== host));
    adopt(maxBy(trials, ({ cost }) => -cost) ?? trials[0]!, TWINS_WORTH);
  }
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
    adopt(
      without([row], (other) => isLike(hosts[row]!, other)),
      RHYTHM_WORTH,
    );
  }
  return solution;
}

/** Neighbours of one make-up around a list, such as two menus or two releases. Rows of picture and text may alternate. */
function areTwins(a: Subject, b: Subject): boolean {
  const roleOf = (part: Region): string =>
    part.repeat ? `(${String([...new Set(fieldsOf(a.tree, part).fields.map(({ role }) => role))])})` : part.role;
  const makeUpOf = ({ tree, region }: Subject): string => partsOf(tree, region.id).map(roleOf).join();
  const isList = ({ region, leaves }: Subject): boolean =>
    region.role === 'section' && leaves.some(({ parent }) => regionAt(a.tree, parent).role === 'item');
  return isList(a) && isList(b) && makeUpOf(a) === makeUpOf(b);
}
