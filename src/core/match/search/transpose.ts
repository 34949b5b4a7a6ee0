import { matrixLender } from './arrays';
import { NONE, type Problem, type Search, type Solution } from './problem';

const borrowMatrix = matrixLender();

function transposed(cells: Float64Array, rows: number, columns: number): Float64Array {
  const result = borrowMatrix(cells.length).subarray(0, cells.length);
  for (let column = 0, cell = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) result[cell++] = cells[row * columns + column]!;
  }
  return result;
}

/** Searches with the two sides exchanged, which the cost does not tell apart. */
export function searchTransposed(search: Search, problem: Problem): Solution {
  const rows = problem.contentParents.length;
  const columns = problem.layoutParents.length;
  const pairCosts = transposed(problem.pairCosts, rows, columns);
  const pins = new Map<number, number>();
  for (const [node, partner] of problem.pins) {
    if (partner !== NONE) pins.set(partner, node);
    else for (let rival = 0; rival < columns; rival++) pairCosts[rival * rows + node] = Infinity;
  }
  const solution = search({
    contentParents: problem.layoutParents,
    layoutParents: problem.contentParents,
    pairCosts,
    contentNoMatchCosts: problem.layoutNoMatchCosts,
    layoutNoMatchCosts: problem.contentNoMatchCosts,
    ancestryWeight: problem.ancestryWeight,
    siblingWeight: problem.siblingWeight,
    pins,
  });
  const partners = new Int32Array(rows).fill(NONE);
  solution.partners.forEach((node, partner) => node !== NONE && (partners[node] = partner));
  return { ...solution, partners };
}
