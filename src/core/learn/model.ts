import type { Weights } from '../match/mapping';

/** The share of pins that the matcher gets right unaided, with the shipped weights and with the new ones. */
export interface Comparison {
  before: number;
  after: number;
}

export interface Retraining {
  /** What is added to the shipped weights. Kept as a difference, so that it carries over to a better shipped model. */
  change: Weights;
  verdict: 'adopted' | 'worse-on-own' | 'worse-on-held-out' | 'forgets';
  examples: number;
  pins: number;
  /** On the examples that it was trained on. */
  own: Comparison;
  /** On the designer's pairs that a trial run did not see. Absent while there are too few. */
  heldOut?: Comparison;
  /** On the shipped examples. */
  shipped: Comparison;
}

export interface ModelVersion extends Retraining {
  version: number;
  /** Of the examples that it was trained on. */
  fingerprint: string;
  trainedAt: number;
  inUse: boolean;
}

export const VERDICTS: Record<Retraining['verdict'], string> = {
  adopted: 'Adopted.',
  'worse-on-own': 'Not adopted: it got fewer of your corrections right.',
  'worse-on-held-out': 'Not adopted: it did worse on your held-out pairs.',
  forgets: 'Not adopted: it forgot too much of what it knew.',
};
