import { bottom, type Box, right } from '../page/box';
import type { Page } from '../page/page';
import { type Axis, lengthOf, overlaps } from './cuts';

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

/** The mean DOM depth under each line across the box, from 0 for the shallowest line to 1 for the deepest. */
export function depthProfile(patches: readonly Patch[], box: Box, axis: Axis): Float32Array {
  const length = lengthOf(box, axis);
  const across = axis === 'x' ? 'y' : 'x';
  const [start, low, high] = [box[axis], box[across], box[across] + lengthOf(box, across)];
  const profile = new Float32Array(length + 1);
  for (const patch of patches) {
    const from = (axis === 'x' ? patch.x : patch.y) - start;
    const side = axis === 'x' ? patch.y : patch.x;
    const crossed = Math.min(high, side + lengthOf(patch, across)) - Math.max(low, side);
    profile[Math.max(0, from)]! += patch.depth * crossed;
    profile[Math.min(length, from + lengthOf(patch, axis))]! -= patch.depth * crossed;
  }
  let least = profile[0]!;
  let most = least;
  for (let offset = 1; offset < length; offset++) {
    const depth = (profile[offset]! += profile[offset - 1]!);
    if (depth < least) least = depth;
    if (depth > most) most = depth;
  }
  for (let offset = 0; offset < length; offset++) profile[offset] = (profile[offset]! - least) / (most - least || 1);
  return profile;
}
