import { sum } from '../collections';
import type { Weights } from '../match/mapping';
import { axisOf, changeOf } from './perceptron';
import { Evidence, faultsOf } from './evidence';
import { fit, type Fit } from './fit';
import { type Knowledge, sampleOf } from './knowledge';
import type { Pair } from './pair';
import { shifted } from './weights';

const MAX_WEIGHTS = 8;
/** Every weight is tried as the first; only this many of the next best stay in the running. */
const RUNNERS_UP = 24;
/** A wide margin carries "never" over to unseen pages, but overshoots "rather more". It is used if it harms nothing. */
const MARGIN = { narrow: 0.25, wide: 1.5 };
/** In faults. These decide between fits with about as many: the firmer one, and the one that changes less. */
const PRICE = { ofShortfall: 0.3, ofChange: 0.03 };
/** The faults that one more weight has to save. */
const MIN_SAVING = 0.5;
/** Many pairs show in one round what a few pairs show in several, which bounds the time. */
const ROUNDS = { least: 4, most: 14, timesPairs: 140 };

/**
 * The change of weights that a designer's corrections call for. Each round fits the mappings seen so far, then matches
 * a sample of the pairs with the result, which brings to light what that fit would get wrong.
 */
export function learnTaste(pairs: readonly Pair[], shipped: Knowledge): Weights {
  const evidence = pairs.map((pair) => new Evidence(pair, shipped.weights));
  const tested = sampleOf(evidence);
  const countOutcomes = (): number => sum(tested, ({ outcomes }) => outcomes.length);
  const rounds = Math.max(ROUNDS.least, Math.min(ROUNDS.most, ROUNDS.timesPairs / pairs.length));
  let best = { change: {}, faults: Infinity };
  for (let round = 0, known = 0; round < rounds && countOutcomes() > known; round++) {
    known = countOutcomes();
    const { axes, amounts } = explain(evidence, shipped);
    const change = changeOf(axes, amounts);
    const weights = shifted(shipped.weights, change);
    const faults = sum(tested, (each) => faultsOf(each.observe(weights)));
    if (faults <= best.faults) best = { change, faults };
  }
  return best.change;
}

/**
 * A few corrections can be explained by many changes, and the perceptron spreads its own over every feature that
 * happens to differ. So weights are freed one at a time, each time the one that leaves the fewest faults.
 */
function explain(evidence: readonly Evidence[], { weights, rarityOf }: Knowledge): Fit {
  const wrong = evidence.flatMap(({ outcomes }) => outcomes.filter(({ misses }) => misses > 0));
  const ids = new Set(wrong.flatMap(({ features }) => Object.keys(features)));
  const sizeOf = ({ axes, amounts }: Fit): number =>
    sum([...axes.entries()], ([at, { id }]) => Math.abs(amounts[at]!) / Math.sqrt(rarityOf(id)));
  const lossOf = (each: Fit): number =>
    each.faults + PRICE.ofShortfall * each.shortfall + PRICE.ofChange * sizeOf(each);

  let best = fit(evidence, [], MARGIN.narrow);
  let candidates = [...ids].map((id) => axisOf(id, weights, 1));
  while (best.axes.length < MAX_WEIGHTS && best.shortfall > 0) {
    const { axes, misses } = best;
    const maxLoss = lossOf(best) - MIN_SAVING;
    const fits = candidates
      .map((axis) => fit(evidence, [...axes, axis], MARGIN.narrow))
      .sort((a, b) => lossOf(a) - lossOf(b));
    // The first weight only has to mend something, so that a lone correction teaches too.
    const next = fits.find((each) => lossOf(each) < maxLoss || (axes.length === 0 && each.misses < misses));
    if (!next) break;
    best = next;
    candidates = fits
      .filter((each) => each !== next)
      .slice(0, RUNNERS_UP)
      .map((each) => each.axes.at(-1)!);
  }
  const wide = fit(evidence, best.axes, MARGIN.wide);
  return wide.faults <= best.faults ? wide : best;
}
