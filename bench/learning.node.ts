// What retraining makes of a steady taste and of random corrections, and how long it takes.
import { sum } from '../src/core/collections';
import { knowledgeOf } from '../src/core/learn/knowledge';
import { agreementOf, pairMaker, type Pair } from '../src/core/learn/pair';
import { retrain } from '../src/core/learn/retrain';
import { SHIPPED_WEIGHTS } from '../src/core/learn/shipped';
import { shifted } from '../src/core/learn/weights';
import type { Weights } from '../src/core/match/mapping';
import { seededRandom, shuffled } from '../src/core/random';
import { leavesOf } from '../src/core/segment/read';
import type { RegionTree } from '../src/core/segment/region';
import { pack, unpack } from '../src/main/learn/packed';
import { median, medianTime, printTable } from './support';
import { DESIGNERS, lessonFrom } from './support/designers';
import { cpuTime, distinctPairs, relabelled, shippedPairs, shippedSet } from './support/training';

const SEEDS = [1, 2, 3, 4, 5];
const knowledge = knowledgeOf(SHIPPED_WEIGHTS, shippedPairs);
const known = agreementOf(shippedPairs, SHIPPED_WEIGHTS);

/** The weights in use after retraining, and the points of agreement with all shipped examples that they lose. */
function afterRetraining(pairs: Pair[]) {
  const { verdict, change } = retrain(pairs, knowledge, SHIPPED_WEIGHTS);
  const weights = shifted(SHIPPED_WEIGHTS, verdict === 'adopted' ? change : {});
  return { weights, isAdopted: verdict === 'adopted', loss: 100 * (known - agreementOf(shippedPairs, weights)) };
}

printTable(
  Object.entries(DESIGNERS).map(([taste, designer]) => {
    const runs = SEEDS.map((seed) => {
      const { corrected, unseen } = lessonFrom(designer, seed);
      const result = afterRetraining(corrected);
      const needed = (weights: Weights) => sum(unseen, (pair) => designer(pair, weights).size);
      return { ...result, pairs: corrected.length, before: needed(SHIPPED_WEIGHTS), after: needed(result.weights) };
    });
    const [before, after] = [sum(runs, (run) => run.before), sum(runs, (run) => run.after)];
    return {
      'a designer who': taste,
      'pairs corrected': median(runs.map((run) => run.pairs)),
      adopted: `${runs.filter((run) => run.isAdopted).length} of ${runs.length}`,
      'corrections on unseen pairs': `${before} → ${after}`,
      'no longer needed, %': 100 * (1 - after / before),
      'points lost on shipped examples': sum(runs, (run) => run.loss) / runs.length,
    };
  }),
);

printTable(
  [10, 2].map((pairCount) => {
    const losses = Array.from({ length: 10 }, (_, seed) => {
      const random = seededRandom(seed);
      const someLeaves = (tree: RegionTree) => shuffled(leavesOf(tree, 0), random).slice(0, 10 / pairCount);
      const pairs = shuffled(distinctPairs, random)
        .slice(0, pairCount)
        .map((pair) => {
          const slots = someLeaves(pair.layout);
          return relabelled(
            pair,
            new Map(someLeaves(pair.content).map(({ id }, index) => [id, slots[index]?.id ?? null])),
          );
        });
      return afterRetraining(pairs).loss;
    });
    return {
      'ten random corrections': `in ${pairCount} pairs`,
      runs: losses.length,
      'mean points lost': sum(losses, (loss) => loss) / losses.length,
      'most points lost': Math.max(...losses),
    };
  }),
);

// Every example gets pages of its own, so that none is unpacked, segmented or measured for another.
const sized = distinctPairs.filter(({ content, layout }) =>
  [content, layout].every(({ regions }) => regions.length >= 50 && regions.length <= 100),
);
const packed = new Map(Object.entries(shippedSet.pages).map(([id, skeleton]) => [id, pack(skeleton)]));
const examples = Array.from({ length: 200 }, (_, index) => {
  const { example } = sized[index % sized.length];
  return { ...example, content: `${example.content} ${index}`, layout: `${example.layout} ${index}` };
});
const retrainAll = () =>
  retrain(examples.map(pairMaker((id) => unpack(packed.get(id.split(' ')[0])))), knowledge, SHIPPED_WEIGHTS);
printTable([
  {
    examples: examples.length,
    'regions a side': '50 to 100',
    'retraining from stored pages, ms': await medianTime(retrainAll),
    'processor time of all threads, ms': cpuTime(retrainAll),
  },
]);
