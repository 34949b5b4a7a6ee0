import { knowledgeOf } from '../../src/core/learn/knowledge';
import { byPages, type Pair } from '../../src/core/learn/pair';
import { trainPerceptron } from '../../src/core/learn/train';
import type { Weights } from '../../src/core/match/mapping';
import { GUARDS, PRIOR_WEIGHTS } from '../../src/core/match/prior';

/** Longer steps fit these few themes better, and do worse on themes that they have not seen. */
const SCHEDULE = { steps: 300, maxStep: 0.1, margin: 1 };
/** A dear label from an answer key is often a wrong one. The landing labels were each chosen, and are trusted further. */
const MAX_GAPS = { 'answer-key': 3, 'model-labelled': 20 };
/** There are far fewer landing pages than theme swaps, and they matter as much. */
const LANDING_REPEATS = 3;

/** `answer-key` or `model-labelled`. */
export const sourceOf = ({ example }: Pair): string => example.id.split('__')[0];

/** How the shipped model is trained. The weights that `isFree` refuses stay at zero. */
export function trainShipped(pairs: Pair[], isFree = (_id: string) => true): Weights {
  const balanced = byPages(pairs).flatMap((references) =>
    Array(sourceOf(references[0]) === 'model-labelled' ? LANDING_REPEATS : 1).fill(references),
  );
  const start = Object.fromEntries(Object.entries(PRIOR_WEIGHTS).filter(([id]) => isFree(id)));
  const { rarityOf } = knowledgeOf(start, pairs);
  const weights = trainPerceptron(balanced, start, {
    ...SCHEDULE,
    maxGapOf: (pair) => MAX_GAPS[sourceOf(pair)],
    easeOf: (id) => (isFree(id) && !GUARDS.has(id) ? rarityOf(id) : 0),
  });
  return Object.fromEntries(
    Object.keys(weights)
      .sort()
      .map((id) => [id, Number(weights[id].toFixed(3))]),
  );
}
