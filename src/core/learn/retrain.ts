import { sum } from '../collections';
import type { Weights } from '../match/mapping';
import type { TrainingSet } from './example';
import type { Comparison, Retraining } from './model';
import { agreementOf, pairsOf, type Pair } from './pair';
import { trainPerceptron } from './perceptron';
import { difference, shifted } from './weights';

export interface Knowledge {
  /** The shipped model, which every retraining starts from. */
  weights: Weights;
  /** Shipped examples, to tell how much of what it knew a new model keeps. */
  pairs: readonly Pair[];
}

const SCHEDULE = { maxStep: 1, margin: 1 };
const STEPS_PER_PAIR = 24;
const MAX_STEPS = 300;
/** Enough to compare two models by, and it bounds the time. */
const MAX_TESTED_PAIRS = 50;
/** Every third pair is held out of a trial run, so with one or two there is no trial. */
const HELD_OUT_EVERY = 3;
/** A steady taste shows as a gain on held-out pairs of at least this share, and this many pins. */
const STEADY_GAIN = { share: 0.1, pins: 2 };
/** How much of its agreement with the shipped examples a model may give up, with and without a steady taste. */
const ALLOWED_LOSS = { steady: 0.1, unproven: 0.012 };
/** A change that forgets too much is tried again at these fractions. */
const SCALES = [1, 0.7, 0.5, 0.3, 0.15];

/** Evenly spread. */
const sampleOf = <T>(items: readonly T[]): T[] =>
  items.filter((_, index) => index % Math.ceil(items.length / MAX_TESTED_PAIRS) === 0);

export const knowledgeOf = ({ pages, examples }: TrainingSet, weights: Weights): Knowledge => ({
  weights,
  pairs: pairsOf({ pages, examples: sampleOf(examples) }),
});

const pinsIn = (pairs: readonly Pair[]): number => sum(pairs, ({ targets }) => targets.size);

/**
 * Trains on a designer's pairs, the oldest first, and judges the result by the adoption rule. It always starts afresh,
 * so a correction that was taken back leaves no trace.
 */
export function retrain(pairs: readonly Pair[], shipped: Knowledge, inUse: Weights): Retraining {
  const learn = (from: readonly Pair[]): Weights => {
    const steps = Math.min(MAX_STEPS, STEPS_PER_PAIR * from.length);
    return difference(trainPerceptron(from, shipped.weights, { ...SCHEDULE, steps }), shipped.weights);
  };
  const compare = (tested: readonly Pair[], change: Weights): Comparison => ({
    before: agreementOf(tested, shipped.weights),
    after: agreementOf(tested, shifted(shipped.weights, change)),
  });

  const unseen = sampleOf(pairs.filter((_, index) => (index + 1) % HELD_OUT_EVERY === 0));
  const heldOut =
    unseen.length > 0 ? compare(unseen, learn(pairs.filter((pair) => !unseen.includes(pair)))) : undefined;
  const gain = heldOut ? heldOut.after - heldOut.before : 0;
  const isSteady = gain >= STEADY_GAIN.share && Math.round(gain * pinsIn(unseen)) >= STEADY_GAIN.pins;

  const whole = learn(pairs);
  const known = agreementOf(shipped.pairs, shipped.weights);
  const mustKeep = known - (isSteady ? ALLOWED_LOSS.steady : ALLOWED_LOSS.unproven);
  let weights = shipped.weights;
  let kept = known;
  for (const scale of SCALES) {
    weights = shifted(shipped.weights, whole, scale);
    kept = agreementOf(shipped.pairs, weights);
    if (kept >= mustKeep) break;
  }

  const change = difference(weights, shipped.weights);
  const tested = sampleOf(pairs);
  const own = compare(tested, change);
  let verdict: Retraining['verdict'] = 'adopted';
  if (gain < 0) verdict = 'worse-on-held-out';
  else if (kept < mustKeep) verdict = 'forgets';
  else if (own.after < agreementOf(tested, inUse)) verdict = 'worse-on-own';
  return {
    change,
    verdict,
    examples: pairs.length,
    pins: pinsIn(pairs),
    own,
    heldOut,
    shipped: { before: known, after: kept },
  };
}
