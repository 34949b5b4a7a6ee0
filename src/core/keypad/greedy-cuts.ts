import type { Box } from '../page/box';
import { AXES, type Budget, budgetAfter, type Cut, FULL_BUDGET, largerSide, lengthOf, sidesOf } from './cuts';
import { depthProfile, entropyOf } from './patches';
import { FIRST_PARENT_GAIN, MIN_GAIN_SHARE, MIN_SIDE_SHARE, offBalance, preference, scanEntropy } from './refinements';
import { gainOf, type Method, partOf, type Surface } from './surface';

/** Baluja's method (WWW 2006), the reference that ours is measured against: each cut is the best line on its own. */
export const greedyCuts: Method = (screen) => {
  function cut(surface: Surface, budget: Budget, parentGain: number): Cut | null {
    const { box, patches, scan } = surface;
    const whole = entropyOf(patches, box);
    const entropy = (part: Box): number => (part === box ? whole : entropyOf(patches, part));
    let best: (Pick<Cut, 'axis' | 'at'> & { gain: number; score: number }) | undefined;
    for (const axis of AXES.filter((axis) => budget[axis])) {
      const length = lengthOf(box, axis);
      const margin = Math.ceil(MIN_SIDE_SHARE * lengthOf(screen.box, axis));
      const depths = depthProfile(patches, box, axis);
      for (let offset = margin; offset <= length - margin; offset++) {
        const at = box[axis] + offset;
        const gain = gainOf(box, sidesOf(box, axis, at), entropy);
        const imbalance = offBalance(offset / length, budget[axis]);
        const score = gain * preference(imbalance, depths(offset), scanEntropy(scan, box, axis, at));
        if (!best || score > best.score) best = { axis, at, gain, score };
      }
    }
    if (!best || best.gain <= MIN_GAIN_SHARE * parentGain) return null;
    const { axis, at, gain } = best;
    const larger = largerSide(box, axis, at);
    const sides = sidesOf(box, axis, at).map((side, index) =>
      cut(partOf(surface, side), budgetAfter(budget, axis, index === larger), gain),
    );
    return { axis, at, larger, sides: sides as Cut['sides'] };
  }
  return cut(screen, FULL_BUDGET, FIRST_PARENT_GAIN);
};
