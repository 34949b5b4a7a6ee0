import { join } from 'node:path';
import { writeFileSync } from 'node:fs';
import { ROOT } from '../../bin/launch.js';
import { agreementOf, pairsOf } from '../../src/core/learn/pair';
import { PRIOR_WEIGHTS } from '../../src/core/match/prior';
import { readExamples, SHIPPED_EXAMPLES } from '../../src/main/learn/shipped-examples';
import { sourceOf, trainShipped } from './recipe';

const pairs = pairsOf(readExamples(join(ROOT, SHIPPED_EXAMPLES)));
const weights = trainShipped(pairs);
writeFileSync(join(ROOT, 'resources/model/weights.json'), `${JSON.stringify(weights, null, 2)}\n`);

for (const [source, own] of Map.groupBy(pairs, sourceOf)) {
  const [before, after] = [PRIOR_WEIGHTS, weights].map((model) => (100 * agreementOf(own, model)).toFixed(1));
  console.log(`${own.length} ${source} examples: ${before}% of labels met by the prior, ${after}% after training`);
}
