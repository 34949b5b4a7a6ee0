import { knowledgeOf } from '../../src/core/learn/knowledge';
import type { Pair } from '../../src/core/learn/pair';
import { trainPerceptron } from '../../src/core/learn/train';
import type { Weights } from '../../src/core/match/mapping';
import { GUARDS, PRIOR_WEIGHTS } from '../../src/core/match/prior';

/** Longer steps fit these few themes better, and do worse on themes that they have not seen. */
const SCHEDULE = { steps: 600, maxStep: 0.1, margin: 1, maxGap: 3 };
/** There are far fewer landing pages than theme swaps, and they matter as much. */
const LANDING_REPEATS = 2;

/** `answer-key` or `model-labelled`. */
export const sourceOf = ({ example }: Pair): string => example.id.split('__')[0];

/** How the shipped model is trained. The weights that `isFree` refuses stay at zero. */
export function trainShipped(pairs: Pair[], isFree = (_id: string) => true): Weights {
  const balanced = pairs.flatMap((pair) => Array(sourceOf(pair) === 'model-labelled' ? LANDING_REPEATS : 1).fill(pair));
  const start = Object.fromEntries(Object.entries(PRIOR_WEIGHTS).filter(([id]) => isFree(id)));
  const { rarityOf } = knowledgeOf(start, pairs);
  const weights = trainPerceptron(balanced, start, {
    ...SCHEDULE,
    easeOf: (id) => (isFree(id) && !GUARDS.has(id) ? rarityOf(id) : 0),
  });
  return Object.fromEntries(
    Object.keys(weights)
      .sort()
      .map((id) => [id, Number(weights[id].toFixed(3))]),
  );
}
