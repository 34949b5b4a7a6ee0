import { type Box, centerX, centerY } from '../page/box';

/** The coordinate that a cut fixes: an `x` cut is a vertical line. */
export type Axis = 'x' | 'y';
export const AXES: readonly Axis[] = ['y', 'x'];

/** How many more cuts an area may take along each axis. */
export type Budget = Record<Axis, number>;
export const FULL_BUDGET: Budget = { x: 2, y: 2 };

export interface Cut {
  axis: Axis;
  at: number;
  /** The side that may be cut again along the same axis. */
  larger: 0 | 1;
  sides: [Cut | null, Cut | null];
}

/** A measure of each line across a box, by the line's offset from the box's edge. */
export type Profile = (offset: number) => number;

export interface KeyedBox extends Box {
  /** From 1 at the top left to 9 at the bottom right, as on a phone. */
  key: number;
}

export const lengthOf = (box: Box, axis: Axis): number => (axis === 'x' ? box.width : box.height);

export function sidesOf({ x, y, width, height }: Box, axis: Axis, at: number): [Box, Box] {
  return axis === 'x'
    ? [
        { x, y, width: at - x, height },
        { x: at, y, width: x + width - at, height },
      ]
    : [
        { x, y, width, height: at - y },
        { x, y: at, width, height: y + height - at },
      ];
}

export const largerSide = (box: Box, axis: Axis, at: number): 0 | 1 =>
  at - box[axis] > lengthOf(box, axis) / 2 ? 0 : 1;

/** Baluja's rule 6: another cut the same way goes to the larger side, and cuts the other way go to both. */
export const budgetAfter = (budget: Budget, axis: Axis, isLarger: boolean): Budget => ({
  ...budget,
  [axis]: isLarger ? budget[axis] - 1 : 0,
});

/**
 * The regions that the cuts leave. Each side of a cut owns some of the keypad's rows or columns, so a region that
 * skipped a cut owns several keys; it takes the one that lies where the region does.
 */
export function keyedRegions(screen: Box, root: Cut | null): KeyedBox[] {
  function visit(box: Box, cut: Cut | null, first: Budget, budget: Budget): KeyedBox[] {
    if (!cut) {
      const slot = (axis: Axis, center: number): number => {
        const third = Math.floor((3 * (center - screen[axis])) / lengthOf(screen, axis));
        return Math.max(first[axis], Math.min(first[axis] + budget[axis], third));
      };
      return [{ key: 3 * slot('y', centerY(box)) + slot('x', centerX(box)) + 1, ...box }];
    }
    const { axis, larger, sides } = cut;
    const [before, after] = sidesOf(box, axis, cut.at);
    const budgetBefore = budgetAfter(budget, axis, larger === 0);
    const firstAfter = { ...first, [axis]: first[axis] + budgetBefore[axis] + 1 };
    return [
      ...visit(before, sides[0], first, budgetBefore),
      ...visit(after, sides[1], firstAfter, budgetAfter(budget, axis, larger === 1)),
    ];
  }
  return visit(screen, root, { x: 0, y: 0 }, FULL_BUDGET).sort((a, b) => a.key - b.key);
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
