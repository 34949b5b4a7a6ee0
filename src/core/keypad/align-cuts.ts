import { area, type Box } from '../page/box';
import { type Cut, keyedRegions, lengthOf, overlaps, sidesOf } from './cuts';
import { severanceProfile } from './ink';
import { MIN_SIDE_SHARE } from './refinements';
import type { Surface } from './surface';

const MAX_SHIFT_SHARE = 0.06;
const ROUNDING = 0.01;

const cutsIn = (cut: Cut | null): Cut[] => (cut ? [cut, ...cut.sides.flatMap(cutsIn)] : []);

/** Moves cuts that nearly line up onto one line, where that severs nothing more. */
export function alignCuts(screen: Surface, chosen: Cut | null): Cut | null {
  const root = structuredClone(chosen);
  const cuts = cutsIn(root);
  const settled = new Set<Cut>();
  let cost = costOf(screen, root);

  function move(cut: Cut, onto: Cut): boolean {
    if (settled.has(cut)) return false;
    const before = cut.at;
    cut.at = onto.at;
    const after = costOf(screen, root);
    if (after > cost + ROUNDING) cut.at = before;
    else cost = after;
    return cut.at === onto.at;
  }

  for (const [index, one] of cuts.entries()) {
    for (const other of cuts.slice(index + 1)) {
      const shift = Math.abs(one.at - other.at);
      if (one.axis !== other.axis || shift > MAX_SHIFT_SHARE * lengthOf(screen.box, one.axis)) continue;
      if (shift === 0 || move(other, one) || move(one, other)) settled.add(one).add(other);
    }
  }
  return root;
}

/** What the cuts sever, and far more for each region that is too small or too large. */
function costOf(screen: Surface, root: Cut | null): number {
  const isMisfit = (box: Box): boolean =>
    box.width < MIN_SIDE_SHARE * screen.box.width ||
    box.height < MIN_SIDE_SHARE * screen.box.height ||
    area(box) > area(screen.box) / 2;
  function severed(box: Box, cut: Cut | null): number {
    if (!cut) return 0;
    const [first, second] = sidesOf(box, cut.axis, cut.at);
    const inks = screen.inks.filter((ink) => overlaps(ink, box));
    const own = severanceProfile(inks, box, cut.axis)(cut.at - box[cut.axis]);
    return own + severed(first, cut.sides[0]) + severed(second, cut.sides[1]);
  }
  return 1000 * keyedRegions(screen.box, root).filter(isMisfit).length + severed(screen.box, root);
}
