import type { Mapping, Pins, Weights } from '../match/mapping';
import { regionAt } from '../segment/read';
import type { RegionId } from '../segment/region';
import { partnersIn, predict, type Pair } from './pair';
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
  private readonly undisputed: Pins;

  constructor(
    private readonly pair: Pair,
    private readonly start: Weights,
  ) {
    const [prediction, reference] = [predict(pair, start), referenceOf(pair, start)];
    const [predicted, referred] = [partnersIn(pair, prediction), partnersIn(pair, reference)];
    const inReference = (pins: Pins): [RegionId, RegionId | null][] =>
      [...pins].filter(([id, partner]) => (referred.get(id) ?? null) === partner);
    this.origin = reference.features;
    this.wanted = new Map(inReference(pair.targets));
    this.undisputed = new Map(
      inReference(predicted).filter(([id]) => !pair.targets.has(id) && !regionAt(pair.content, id).children.length),
    );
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
    const broken = (pins: Pins): number => [...pins].filter(([id, to]) => (partners.get(id) ?? null) !== to).length;
    const features = difference(mapping.features, this.origin);
    const outcome = {
      features,
      cost: dot(features, this.start),
      misses: broken(this.wanted),
      sideEffects: broken(this.undisputed),
    };
    const isKnown = this.outcomes.some(({ cost, misses }) => cost === outcome.cost && misses === outcome.misses);
    if (!isKnown) this.outcomes.push(outcome);
    return outcome;
  }
}
