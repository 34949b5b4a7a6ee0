import { area, bottom, intersection, right, type Box } from '../../../core/page/box';

const LABEL_HEIGHT = 14;

/** Inter's letters and digits at 10 px are no wider than this. */
const LETTER_WIDTH = 5.8;
const PADDING = 8;
/** A label inside anything smaller would hide much of it. */
const ROOMY = 44;

/**
 * Gives each region's label the first spot beside it that is in the pane and free. Earlier regions choose first, and
 * a label with no free spot is left out. All boxes are on the canvas.
 */
export function placeLabels(
  regions: { label: string; box: Box; isSection: boolean }[],
  frame: Box,
): (Box | undefined)[] {
  const taken: Box[] = [];
  return regions.map(({ label, box, isSection }) => {
    if (!label) return undefined;
    const size = { width: Math.round(label.length * LETTER_WIDTH + PADDING), height: LABEL_HEIGHT };
    // It stays in sight for as long as its region does.
    const y = Math.round(Math.max(box.y, Math.min(frame.y + 2, bottom(box) - LABEL_HEIGHT)));
    const x = Math.round(Math.max(box.x, frame.x + 2));
    const spots = {
      before: { x: Math.max(frame.x + 2, x - size.width - 1), y },
      inside: { x, y },
      above: { x, y: y - LABEL_HEIGHT },
      after: { x: Math.round(right(box)) + 1, y },
      insideEnd: { x: Math.round(right(box)) - size.width, y },
    };
    const isRoomy = !isSection && box.width > ROOMY && box.height > ROOMY;
    const order = isRoomy
      ? (['inside', 'insideEnd', 'above'] as const)
      : (['before', 'after', 'above', 'insideEnd'] as const);
    const spot = order
      .map((name) => ({ ...spots[name], ...size }))
      .find(
        (free) =>
          free.x >= frame.x &&
          right(free) <= right(frame) &&
          !taken.some((other) => area(intersection(other, free)) > 0),
      );
    if (spot) taken.push(spot);
    return spot;
  });
}
