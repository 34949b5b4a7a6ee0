/** A rectangle in page pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const area = (box: Box): number => box.width * box.height;
export const centerX = (box: Box): number => box.x + box.width / 2;
export const centerY = (box: Box): number => box.y + box.height / 2;

/** Shared length along an axis; negative when there is a gap. */
export const overlapX = (a: Box, b: Box): number => Math.min(right(a), right(b)) - Math.max(a.x, b.x);
export const overlapY = (a: Box, b: Box): number => Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y);

export function intersection(a: Box, b: Box): Box {
  const [width, height] = [Math.max(0, overlapX(a, b)), Math.max(0, overlapY(a, b))];
  return { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y), width, height };
}

export function union(boxes: readonly Box[]): Box {
  let [x, y, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    x = Math.min(x, box.x);
    y = Math.min(y, box.y);
    maxX = Math.max(maxX, right(box));
    maxY = Math.max(maxY, bottom(box));
  }
  return boxes.length ? { x, y, width: maxX - x, height: maxY - y } : { x: 0, y: 0, width: 0, height: 0 };
}

export function contains(outer: Box, inner: Box, slack = 0): boolean {
  return overlapX(outer, inner) >= inner.width - slack - 1e-6 && overlapY(outer, inner) >= inner.height - slack - 1e-6;
}

export function intersectionOverUnion(a: Box, b: Box): number {
  const shared = area(intersection(a, b));
  return shared / (area(a) + area(b) - shared || 1);
}
