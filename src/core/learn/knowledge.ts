import type { Weights } from '../match/mapping';
import { agreementOf, byPages, predict, type Pair } from './pair';

export interface Knowledge {
  /** The shipped model, which every retraining starts from. */
  weights: Weights;
  /** Shipped examples, one for each two pages, to tell how much of what it knew a new model keeps. */
  pairs: readonly Pair[];
  /** Of the shipped model with those. */
  agreement: number;
  /** From 1 for a feature that no mapping uses, towards 0 for one that many matches depend on. */
  rarityOf: (id: string) => number;
}

/** Enough to compare two models by, and it bounds the time. */
const MAX_TESTED_PAIRS = 50;

/** Evenly spread. */
export const sampleOf = <T>(items: readonly T[]): T[] =>
  items.filter((_, index) => index % Math.ceil(items.length / MAX_TESTED_PAIRS) === 0);

export function knowledgeOf(weights: Weights, references: readonly Pair[]): Knowledge {
  const pairs = byPages(references).map(([first]) => first!);
  const sample = sampleOf(pairs);
  const usage: Weights = {};
  for (const [id, total] of sample.flatMap((pair) => Object.entries(predict(pair, weights).features))) {
    usage[id] = (usage[id] ?? 0) + total / sample.length;
  }
  return { weights, pairs, agreement: agreementOf(pairs, weights), rarityOf: (id) => 1 / (1 + (usage[id] ?? 0)) };
}
