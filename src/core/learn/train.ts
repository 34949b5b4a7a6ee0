import { maxBy, sum } from '../collections';
import type { Mapping, Pins, Weights } from '../match/mapping';
import { averagedPerceptron, type Axis, axisOf, changeOf, type Pace } from './perceptron';
import { countBroken, partnersIn, predict, type Pair } from './pair';
import { choicesBySection, referenceOf } from './reference';
import { difference, ROUNDING, shifted } from './weights';

export interface Schedule extends Pace {
  /** By how much a reference should be cheaper than a prediction with one wrong pin. */
  margin: number;
  /** A section whose labels cost this much more than the prediction is out of reach, and skipped. */
  maxGapOf?: (pair: Pair) => number;
  /** How readily each weight changes, from 0 (never) to 1, which is the default. */
  easeOf?: (id: string) => number;
}

/** The cheapest of the choices that the prediction comes nearest to. None if it meets one. */
function correctionOf(
  choices: readonly Pair[],
  partners: Pins,
  weights: Weights,
): { reference: Mapping; misses: number } | undefined {
  const counts = choices.map(({ targets }) => countBroken(targets, partners));
  const misses = Math.min(...counts);
  if (misses === 0) return undefined;
  const nearest = choices.filter((_, at) => counts[at] === misses).map((choice) => referenceOf(choice, weights));
  return { reference: maxBy(nearest, ({ cost }) => -cost)!, misses };
}

/**
 * Trains all weights at once, and matches a pair anew at each step. It takes many labels to do that well. An example is
 * the references of two pages. Each section is corrected apart, so that one that is out of reach spoils no other.
 */
export function trainPerceptron(examples: readonly Pair[][], start: Weights, schedule: Schedule): Weights {
  const { margin, maxGapOf = () => Infinity, easeOf = () => 1 } = schedule;
  const axes: Axis[] = [];
  const learned = averagedPerceptron(examples, axes, schedule, (references, amounts) => {
    const weights = shifted(start, changeOf(axes, amounts));
    const prediction = predict(references[0]!, weights);
    const partners = partnersIn(references[0]!, prediction);
    const corrections = choicesBySection(references)
      .flatMap((choices) => correctionOf(choices, partners, weights) ?? [])
      .map(({ reference, misses }) => ({
        misses,
        gap: reference.cost - prediction.cost,
        direction: difference(prediction.features, reference.features),
      }))
      // If the reference is the cheaper one, it breaks a rule or the search has failed, and the weights have not.
      .filter(({ gap }) => gap >= -ROUNDING && gap <= maxGapOf(references[0]!));
    if (corrections.length === 0) return undefined;
    const known = new Set(axes.map(({ id }) => id));
    const ids = new Set(corrections.flatMap(({ direction }) => Object.keys(direction)));
    for (const id of ids) if (!known.has(id)) axes.push(axisOf(id, start, easeOf(id)));
    return {
      direction: axes.map(({ id }) => sum(corrections, ({ direction }) => direction[id] ?? 0)),
      shortfall: sum(corrections, ({ gap, misses }) => gap + margin * Math.sqrt(misses)),
    };
  });
  return shifted(start, changeOf(axes, learned));
}
