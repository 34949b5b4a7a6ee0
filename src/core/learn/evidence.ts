import type { Mapping, Pins, Weights } from '../match/mapping';
import { regionAt } from '../segment/read';
import { countBroken, keptOf, partnersIn, predict, type Pair } from './pair';
import { referenceOf } from './reference';
import { difference, dot } from './weights';

/** One mapping of a pair, reduced to what training needs. */
export interface Outcome {
  /** Less those of the pair's first reference, which leaves few. */
  features: Weights;
  /** At the starting weights, on the same footing. */
  cost: number;
  /** Pins that it breaks. */
  misses: number;
  /** Leaves that it moves although neither a pin nor the starting weights do. */
  sideEffects: number;
}

/** A side effect is no label, and may be just what the designer wants, so many of them count for little more than a few. */
export const faultsOf = ({ misses, sideEffects }: Outcome): number => misses + Math.sqrt(sideEffects);

/** The mappings of one pair that have been seen so far. Trying weights on these is far faster than matching anew. */
export class Evidence {
  readonly outcomes: Outcome[] = [];
  private readonly origin: Weights;
  /** The pins that some weights could bring about. */
  private readonly wanted: Pins;
  /** The unpinned leaves that have the same partner with the pins and without. */
  private readonly undisputed: Pins;

  constructor(
    private readonly pair: Pair,
    private readonly start: Weights,
  ) {
    const [prediction, reference] = [predict(pair, start), referenceOf(pair, start)];
    const partners = partnersIn(pair, reference);
    const freeLeaves = [...partnersIn(pair, prediction)].filter(
      ([id]) => !pair.targets.has(id) && !regionAt(pair.content, id).children.length,
    );
    this.origin = reference.features;
    this.wanted = keptOf(pair.targets, partners);
    this.undisputed = keptOf(new Map(freeLeaves), partners);
    this.add(reference);
    this.add(prediction);
  }

  /** Matches the pair, and keeps that outcome and, if it is a new way to break a pin, the reference at these weights. */
  observe(weights: Weights): Outcome {
    const known = this.outcomes.length;
    const outcome = this.add(predict(this.pair, weights));
    if (outcome.misses > 0 && this.outcomes.length > known) this.add(referenceOf(this.pair, weights));
    return outcome;
  }

  private add(mapping: Mapping): Outcome {
    const partners = partnersIn(this.pair, mapping);
    const features = difference(mapping.features, this.origin);
    const outcome = {
      features,
      cost: dot(features, this.start),
      misses: countBroken(this.wanted, partners),
      sideEffects: countBroken(this.undisputed, partners),
    };
    const isKnown = this.outcomes.some(({ cost, misses }) => cost === outcome.cost && misses === outcome.misses);
    if (!isKnown) this.outcomes.push(outcome);
    return outcome;
  }
}
