import type { Weights } from '../match/mapping';
import { averagedPerceptron, type Axis, axisOf, changeOf, type Pace } from './perceptron';
import { missesOf, predict, type Pair } from './pair';
import { referenceOf } from './reference';
import { difference, ROUNDING, shifted } from './weights';

export interface Schedule extends Pace {
  /** By how much a reference should be cheaper than a prediction with one wrong pin. */
  margin: number;
  /** A reference that costs this much more than the prediction is taken for a wrong label, and skipped. */
  maxGap?: number;
  /** How readily each weight changes, from 0 (never) to 1, which is the default. */
  easeOf?: (id: string) => number;
}

/** Trains all weights at once, and matches a pair anew at each step. It takes many labels to do that well. */
export function trainPerceptron(pairs: readonly Pair[], start: Weights, schedule: Schedule): Weights {
  const { margin, maxGap = Infinity, easeOf = () => 1 } = schedule;
  const axes: Axis[] = [];
  const learned = averagedPerceptron(pairs, axes, schedule, (pair, amounts) => {
    const weights = shifted(start, changeOf(axes, amounts));
    const prediction = predict(pair, weights);
    const misses = missesOf(pair, prediction);
    if (misses === 0) return undefined;
    const reference = referenceOf(pair, weights);
    const gap = reference.cost - prediction.cost;
    // If the reference is the cheaper one, the search has failed and not the weights.
    if (gap < -ROUNDING || gap > maxGap) return undefined;
    const direction = difference(prediction.features, reference.features);
    for (const id of Object.keys(direction)) {
      if (!axes.some((axis) => axis.id === id)) axes.push(axisOf(id, start, easeOf(id)));
    }
    return { direction: axes.map(({ id }) => direction[id] ?? 0), shortfall: gap + margin * Math.sqrt(misses) };
  });
  return shifted(start, changeOf(axes, learned));
}
