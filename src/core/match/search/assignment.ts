import { filled, zeroCosts } from './arrays';
import { NONE } from './problem';

export interface Assignment {
  /** Each row's column, or `NONE`. */
  columnOf: number[];
  /** The dual solution: never positive, and a row's and a column's price add up to no more than their cell. */
  rowPrices: number[];
  columnPrices: number[];
}

/**
 * The cheapest assignment in which any row or column may stay out at no cost, by shortest augmenting paths (Jonker and
 * Volgenant, 1987). A general solver would need the matrix padded to (rows + columns)², and would not give the prices.
 */
export function assign(costs: Float64Array, rows: number, columns: number): Assignment {
  const columnOf = filled(rows, NONE);
  const rowOf = filled(columns, NONE);
  const rowPrices = zeroCosts(rows);
  const columnPrices = zeroCosts(columns);
  const distances = zeroCosts(columns);
  const reachedFrom = filled(columns, NONE);
  // Columns before `open` are still to be reached.
  const queue = filled(columns, 0);

  for (let start = 0; start < rows; start++) {
    // Most rows want no column, or one that is free, and need no path.
    let favourite = NONE;
    let price = 0;
    for (let column = 0, offset = start * columns; column < columns; column++) {
      const cost = costs[offset + column]! - columnPrices[column]!;
      if (cost < price) {
        price = cost;
        favourite = column;
      }
    }
    if (favourite === NONE) continue;
    if (rowOf[favourite] === NONE) {
      rowOf[favourite] = start;
      columnOf[start] = favourite;
      rowPrices[start] = price;
      continue;
    }

    for (let column = 0; column < columns; column++) {
      queue[column] = column;
      distances[column] = Infinity;
    }
    let open = columns;
    let row = start;
    let distance = 0;
    let leavingRow = start;
    let leavingDistance = Infinity;
    let end = NONE;
    while (row !== NONE) {
      const base = distance - rowPrices[row]!;
      if (base < leavingDistance) {
        leavingDistance = base;
        leavingRow = row;
      }
      let nearest = NONE;
      distance = leavingDistance;
      for (let place = 0, offset = row * columns; place < open; place++) {
        const column = queue[place]!;
        const through = base + costs[offset + column]! - columnPrices[column]!;
        let known = distances[column]!;
        if (through < known) {
          distances[column] = known = through;
          reachedFrom[column] = row;
        }
        // Among equals a free column ends the path, and the first one keeps like items in order.
        if (
          known < distance ||
          (known === distance && nearest !== NONE && rowOf[column] === NONE && rowOf[queue[nearest]!] !== NONE)
        ) {
          distance = known;
          nearest = place;
        }
      }
      if (nearest === NONE) {
        end = NONE;
        break;
      }
      end = queue[nearest]!;
      queue[nearest] = queue[--open]!;
      queue[open] = end;
      row = rowOf[end]!;
    }

    rowPrices[start] = distance;
    for (let place = open; place < columns; place++) {
      const column = queue[place]!;
      const slack = distance - distances[column]!;
      columnPrices[column]! -= slack;
      if (rowOf[column] !== NONE) rowPrices[rowOf[column]!]! += slack;
    }
    if (end === NONE) {
      end = columnOf[leavingRow]!;
      columnOf[leavingRow] = NONE;
    }
    while (end !== NONE) {
      const taker = reachedFrom[end]!;
      const released = columnOf[taker]!;
      columnOf[taker] = end;
      rowOf[end] = taker;
      end = released;
    }
  }
  return { columnOf, rowPrices, columnPrices };
}
