import { sum } from '../collections';
import type { Weights } from '../match/mapping';
import { type Knowledge, sampleOf } from './knowledge';
import type { Retraining } from './model';
import { agreementOf, type Pair } from './pair';
import { learnTaste } from './taste';
import { difference, shifted } from './weights';

/** With fewer there is no trial, and so no proof of a steady taste. */
const MIN_TRIAL_PAIRS = 3;
/** A steady taste saves at least this share, and this number, of the corrections on held-out pairs. */
const STEADY_GAIN = { share: 0.15, pins: 2 };
/** How much of its agreement with the shipped examples a model may give up, with and without a steady taste. */
const ALLOWED_LOSS = { steady: 0.15, unproven: 0.008 };
/** A change that forgets too much is tried again at these fractions. */
const SCALES = [1, 0.7, 0.5, 0.3, 0.15, 0.05];

const pinsIn = (pairs: readonly Pair[]): number => sum(pairs, ({ targets }) => targets.size);

/** Each half of the pairs is tested with what the other half teaches. */
function heldOutAgreement(pairs: readonly Pair[], shipped: Knowledge): number {
  const halves = [0, 1].map((half) => pairs.filter((_, index) => index % 2 === half));
  const met = sum(halves, (unseen) => {
    const change = learnTaste(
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

  const whole = learnTaste(pairs, shipped);
  const known = shipped.agreement;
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
