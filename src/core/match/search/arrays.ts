// Plain arrays, because a typed one takes longer to allocate than a small problem takes to solve. V8 gives all arrays
// from one place in the source the same kind of element, so whole numbers and costs each have a function of their own.

export function filled(length: number, value: number): number[] {
  const values = new Array<number>(length);
  for (let index = 0; index < length; index++) values[index] = value;
  return values;
}

export function zeroCosts(length: number): number[] {
  const costs = new Array<number>(length);
  for (let index = 0; index < length; index++) costs[index] = -0;
  return costs;
}

/** Half a megabyte: two trees of 256 nodes. */
const KEPT_CELLS = 2 ** 16;

/**
 * Lends out one matrix again and again, since fresh memory takes longer to map than to fill. It has at least as many
 * cells as were asked for, and is valid until the next call.
 */
export function matrixLender(): (cells: number) => Float64Array {
  const kept = new Float64Array(KEPT_CELLS);
  return (cells) => (cells <= KEPT_CELLS ? kept : new Float64Array(cells));
}
