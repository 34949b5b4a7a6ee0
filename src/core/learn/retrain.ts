import { sum } from '../collections';
import type { Weights } from '../match/mapping';
import type { Retraining } from './model';
import { agreementOf, predict, type Pair } from './pair';
import { trainPerceptron } from './perceptron';
import { difference, shifted } from './weights';

export interface Knowledge {
  /** The shipped model, which every retraining starts from. */
  weights: Weights;
  /** Shipped examples, to tell how much of what it knew a new model keeps. */
  pairs: readonly Pair[];
  /** From 1 for a feature that no mapping uses, towards 0 for one that many matches depend on. */
  rarityOf: (id: string) => number;
}

const SCHEDULE = { maxStep: 2, margin: 1 };
/** A round takes a step for each pair, and goes over a few pairs several times. */
const MIN_STEPS = 70;
const ROUNDS = 4;
const MIN_EASE = 0.02;
/** Enough to compare two models by, and it bounds the time. */
const MAX_TESTED_PAIRS = 50;
/** With fewer there is no trial, and so no proof of a steady taste. */
const MIN_TRIAL_PAIRS = 3;
/** A steady taste saves at least this share, and this number, of the corrections on held-out pairs. */
const STEADY_GAIN = { share: 0.15, pins: 2 };
/** How much of its agreement with the shipped examples a model may give up, with and without a steady taste. */
const ALLOWED_LOSS = { steady: 0.15, unproven: 0.008 };
/** A change that forgets too much is tried again at these fractions. */
const SCALES = [1, 0.7, 0.5, 0.3, 0.15, 0.05];

/** Evenly spread. */
const sampleOf = <T>(items: readonly T[]): T[] =>
  items.filter((_, index) => index % Math.ceil(items.length / MAX_TESTED_PAIRS) === 0);

export function knowledgeOf(weights: Weights, all: readonly Pair[]): Knowledge {
  const pairs = sampleOf(all);
  const usage: Weights = {};
  for (const [id, total] of pairs.flatMap((pair) => Object.entries(predict(pair, weights).features))) {
    usage[id] = (usage[id] ?? 0) + total / pairs.length;
  }
  return { weights, pairs, rarityOf: (id) => 1 / (1 + (usage[id] ?? 0)) };
}

const pinsIn = (pairs: readonly Pair[]): number => sum(pairs, ({ targets }) => targets.size);

/**
 * A few corrections can be explained by many changes, and the perceptron spreads its own over every feature that
 * happens to differ. So the first round favours the weights that few other matches depend on. Each later one starts
 * again and favours those that the last moved most, which homes in on the few that a taste is about.
 */
function learn(pairs: readonly Pair[], { weights: start, rarityOf }: Knowledge): Weights {
  let change: Weights = {};
  for (let round = 0; round < ROUNDS; round++) {
    const taught = round < ROUNDS - 1 ? sampleOf(pairs) : pairs;
    const last = change;
    const most = Math.max(0, ...Object.values(last).map(Math.abs));
    const easeOf = (id: string): number =>
      most ? Math.max(MIN_EASE * rarityOf(id), ((last[id] ?? 0) / most) ** 2) : rarityOf(id);
    change = difference(
      trainPerceptron(taught, start, { ...SCHEDULE, steps: Math.max(taught.length, MIN_STEPS), easeOf }),
      start,
    );
  }
  return change;
}

/** Each half of the pairs is tested with what the other half teaches. */
function heldOutAgreement(pairs: readonly Pair[], shipped: Knowledge): number {
  const halves = [0, 1].map((half) => pairs.filter((_, index) => index % 2 === half));
  const met = sum(halves, (unseen) => {
    const change = learn(
      halves.find((half) => half !== unseen)!,
      shipped,
    );
    return Math.round(agreementOf(unseen, shifted(shipped.weights, change)) * pinsIn(unseen));
  });
  return 1 - (pinsIn(pairs) - met) / (pinsIn(pairs) || 1);
}

/**
 * Trains on a designer's pairs, the oldest first, and judges the result by the adoption rule. It always starts afresh,
 * so a correction that was taken back leaves no trace.
 */
export function retrain(pairs: readonly Pair[], shipped: Knowledge, inUse: Weights): Retraining {
  const tested = sampleOf(pairs);
  const before = agreementOf(tested, shipped.weights);
  const heldOut = pairs.length < MIN_TRIAL_PAIRS ? undefined : { before, after: heldOutAgreement(tested, shipped) };
  const gain = heldOut ? heldOut.after - heldOut.before : 0;
  const isSteady = gain >= STEADY_GAIN.share * (1 - before) && Math.round(gain * pinsIn(tested)) >= STEADY_GAIN.pins;

  const whole = learn(pairs, shipped);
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
  const own = { before, after: agreementOf(tested, weights) };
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
