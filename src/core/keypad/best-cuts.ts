import { area, type Box } from '../page/box';
import { alignCuts } from './align-cuts';
import {
  AXES,
  type Axis,
  type Budget,
  budgetAfter,
  type Cut,
  FULL_BUDGET,
  largerSide,
  lengthOf,
  overlaps,
  type Profile,
  sidesOf,
} from './cuts';
import { severanceProfile } from './ink';
import { depthProfile, entropyOf } from './patches';
import { FIRST_PARENT_GAIN, MIN_GAIN_SHARE, MIN_SIDE_SHARE, offBalance, preference, scanEntropy } from './refinements';
import { gainOf, type Method, partOf, type Surface } from './surface';

// Values are in bits gained over the whole screen; a clean 3×3 grid is worth about 2.5.
const SEVERED_WORD_BITS = 0.06;
const REGION_BITS = 0.06; // A cut that parts two things is worth a key press, however little area they have.
const OVERSIZE_BITS = 100;
/** The shortlist holds the best line of each of this many stretches, by the number of cuts left along the axis. */
const STRETCHES = [0, 3, 4];

const STEP_PX = 2;
/** A line that severs this many more words than the cleanest is not worth following up. */
const MAX_EXTRA_SEVERED = 4;

interface Line {
  at: number;
  severed: number;
  depth: number;
}

/** A way to cut an area, with the best cuts of its sides. */
interface Option {
  cut: Cut | null;
  gain: number;
  value: number;
}

/**
 * The best set of cuts among a shortlist of lines for each area. Information gain adds up over a tree of cuts, so the
 * best set for an area is a cut plus the best sets for its sides, and each area is solved once.
 */
export const bestCuts: Method = (screen) => {
  const solved = new Map<number, Option[]>();
  const entropies = new Map<number, number>();
  const [columns, rows] = [screen.box.width + 1, screen.box.height + 1];
  const idOf = ({ x, y, width, height }: Box): number =>
    (((x - screen.box.x) * columns + width) * rows + y - screen.box.y) * rows + height;

  function optionsFor(parent: Surface, box: Box, budget: Budget): Option[] {
    const surface = partOf(parent, box);
    const entropy = (part: Box): number => {
      const id = idOf(part);
      let bits = entropies.get(id);
      if (bits === undefined) entropies.set(id, (bits = entropyOf(surface.patches, part)));
      return bits;
    };
    const options: Option[] = [];
    for (const axis of AXES) {
      if (!budget[axis] || !surface.inks.length) continue;
      const margin = Math.ceil(MIN_SIDE_SHARE * lengthOf(screen.box, axis));
      for (const { at, severed, depth } of shortlist(surface, axis, budget[axis], margin)) {
        const sides = sidesOf(box, axis, at);
        const gain = gainOf(box, sides, entropy);
        const larger = largerSide(box, axis, at);
        const first = choose(surface, sides[0], budgetAfter(budget, axis, larger === 0), gain);
        const second = choose(surface, sides[1], budgetAfter(budget, axis, larger === 1), gain);
        const imbalance = offBalance((at - box[axis]) / lengthOf(box, axis), budget[axis]);
        const preferred = gain * preference(imbalance, depth, scanEntropy(screen.scan, box, axis, at));
        // Parting an empty margin from the page gains much, and spends a key on nothing.
        const worth = sides.every((side) => hasInkIn(surface, side)) ? (preferred * area(box)) / area(screen.box) : 0;
        const own = worth - SEVERED_WORD_BITS * severed;
        const cut: Cut = { axis, at, larger, sides: [first.cut, second.cut] };
        options.push({ cut, gain, value: own + first.value + second.value });
      }
    }
    return options;
  }

  function choose(parent: Surface, box: Box, budget: Budget, parentGain: number): Option {
    const hasInk = hasInkIn(parent, box);
    // A region of more than half the screen is hardly a zoom, so it is cut whatever that gains.
    const isOversize = hasInk && area(box) > area(screen.box) / 2;
    let best: Option = { cut: null, gain: 0, value: isOversize ? -OVERSIZE_BITS : hasInk ? REGION_BITS : 0 };
    if (!hasInk || budget.x + budget.y === 0) return best;
    const id = idOf(box) * 9 + budget.x * 3 + budget.y;
    let options = solved.get(id);
    if (!options) solved.set(id, (options = optionsFor(parent, box, budget)));
    for (const option of options) {
      if ((isOversize || option.gain > MIN_GAIN_SHARE * parentGain) && option.value > best.value) best = option;
    }
    return best;
  }

  return alignCuts(screen, choose(screen, screen.box, FULL_BUDGET, FIRST_PARENT_GAIN).cut);
};

const hasInkIn = ({ inks }: Surface, box: Box): boolean => inks.some((ink) => overlaps(ink, box));

function shortlist({ box, inks, patches }: Surface, axis: Axis, cutsLeft: number, margin: number): Line[] {
  const length = lengthOf(box, axis);
  const room = length - 2 * margin + 1;
  if (room <= 0) return [];
  const severances = severanceProfile(inks, box, axis);
  const depths = depthProfile(patches, box, axis);
  const lines: Line[] = [];
  const count = STRETCHES[cutsLeft]!;
  for (let stretch = 0; stretch < count; stretch++) {
    const end = margin + Math.floor(((stretch + 1) * room) / count);
    let best = -1;
    let least = Infinity;
    for (let offset = margin + Math.floor((stretch * room) / count); offset < end; offset += STEP_PX) {
      if (severances(offset) >= least) continue;
      const cost = roughCost(severances, depths, offset) + offBalance(offset / length, cutsLeft);
      if (cost >= least) continue;
      best = offset;
      least = cost;
    }
    if (best >= 0) lines.push({ at: box[axis] + best, severed: severances(best), depth: depths(best) });
  }
  const cleanest = Math.min(...lines.map(({ severed }) => severed));
  return lines.filter(({ severed }) => severed <= cleanest + MAX_EXTRA_SEVERED);
}

const CLEARANCE_PX = 5;

/** What a line severs, then how deep it runs, then whether it grazes something. */
export function roughCost(severances: Profile, depths: Profile, offset: number): number {
  const grazed = severances(offset - CLEARANCE_PX) + severances(offset + CLEARANCE_PX);
  return severances(offset) + 0.5 * depths(offset) + 0.05 * Math.min(grazed, 2);
}
