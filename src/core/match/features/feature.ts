import type { Subject } from '../subject';

interface Named {
  /** Saved weights are keyed by id, so a new meaning needs a new id. */
  id: string;
  label: string;
}

/** Something that one region has more or less of. A pair costs the difference. Scaled to about 0 to 1. */
export interface Feature extends Named {
  measure: (subject: Subject) => number | boolean;
}

/** Something about a pair that is no plain difference. */
export interface PairFeature extends Named {
  compare: (content: Subject, layout: Subject) => number | boolean;
}

/** Two against twenty matters more than two hundred against two hundred and eighteen. */
export const scaledLog = (amount: number, usualMost: number): number => Math.log1p(amount) / Math.log1p(usualMost);

export const wordsEach = ({ region }: Subject): number =>
  region.wordCount / (region.repeat ? region.children.length : 1);

/** By how much, on a log scale, an amount outgrows its room. */
export const excess = (amount: number, room: number): number => Math.max(0, Math.log(amount / room));
