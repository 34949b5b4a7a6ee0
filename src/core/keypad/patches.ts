import { bottom, type Box, right } from '../page/box';
import type { Page } from '../page/page';
import { type Axis, lengthOf, overlaps, type Profile } from './cuts';

/** A rectangle of pixels that belong to one element. Patches never overlap, and an element's are listed together. */
export interface Patch extends Box {
  element: number;
  depth: number;
}

const CELL = 4;

/** A pixel belongs to the last element in document order that covers it: of nested ones, the deepest. */
export function patchesOf(page: Page, area: Box): Patch[] {
  const [columns, rows] = [Math.ceil(area.width / CELL), Math.ceil(area.height / CELL)];
  const owners = new Int32Array(columns * rows).fill(page.body);
  const depths = new Uint16Array(page.nodes.length);
  const cell = (offset: number, limit: number): number => Math.max(0, Math.min(limit, Math.round(offset / CELL)));
  for (const node of page.nodes) {
    if (node.kind === 'text' || node.id <= page.body) continue;
    depths[node.id] = depths[node.parent]! + 1;
    if (node.visibility !== 'shown' || !overlaps(node.box, area)) continue;
    const [from, to] = [cell(node.box.x - area.x, columns), cell(right(node.box) - area.x, columns)];
    const end = cell(bottom(node.box) - area.y, rows);
    for (let row = cell(node.box.y - area.y, rows); row < end; row++) {
      owners.fill(node.id, row * columns + from, row * columns + to);
    }
  }

  const patches: Patch[] = [];
  const startingAt = new Array<Patch | undefined>(columns).fill(undefined);
  for (let row = 0; row < rows; row++) {
    const y = area.y + row * CELL;
    for (let from = 0, to = 0; from < columns; from = to) {
      const element = owners[row * columns + from]!;
      while (to < columns && owners[row * columns + to] === element) to++;
      const [above, width] = [startingAt[from], (to - from) * CELL];
      if (above?.element === element && above.width === width && above.y + above.height === y) above.height += CELL;
      else {
        const patch = { x: area.x + from * CELL, y, width, height: CELL, element, depth: depths[element]! };
        patches.push((startingAt[from] = patch));
      }
    }
  }
  return patches.sort((a, b) => a.element - b.element);
}

/** How unsure we are, in bits, of which element a dart thrown at the box would hit. */
export function entropyOf(patches: readonly Patch[], box: Box): number {
  const maxX = box.x + box.width;
  const maxY = box.y + box.height;
  let element = -1;
  let share = 0;
  let sum = 0;
  for (const patch of patches) {
    const width = Math.min(maxX, patch.x + patch.width) - Math.max(box.x, patch.x);
    const height = Math.min(maxY, patch.y + patch.height) - Math.max(box.y, patch.y);
    if (width <= 0 || height <= 0) continue;
    if (patch.element !== element) {
      if (share) sum -= share * Math.log2(share);
      element = patch.element;
      share = 0;
    }
    share += (width * height) / (box.width * box.height);
  }
  return share ? sum - share * Math.log2(share) : sum;
}

/** By a line's offset in the box, the mean DOM depth under it, from 0 for the shallowest line to 1 for the deepest. */
export function depthProfile(patches: readonly Patch[], box: Box, axis: Axis): Profile {
  const cells = Math.ceil(lengthOf(box, axis) / CELL);
  const across = axis === 'x' ? 'y' : 'x';
  const start = box[axis];
  const low = box[across];
  const high = low + lengthOf(box, across);
  const depths = new Array<number>(cells + 1).fill(0);
  for (const patch of patches) {
    const from = Math.ceil(((axis === 'x' ? patch.x : patch.y) - start) / CELL);
    const side = axis === 'x' ? patch.y : patch.x;
    const crossed = Math.min(high, side + lengthOf(patch, across)) - Math.max(low, side);
    depths[Math.max(0, from)]! += patch.depth * crossed;
    depths[Math.min(cells, from + lengthOf(patch, axis) / CELL)]! -= patch.depth * crossed;
  }
  let least = Infinity;
  let most = 0;
  for (let cell = 0, depth = 0; cell < cells; cell++) {
    depths[cell] = depth += depths[cell]!;
    if (depth < least) least = depth;
    if (depth > most) most = depth;
  }
  return (offset) => (depths[Math.floor(offset / CELL)]! - least) / (most - least || 1);
}
