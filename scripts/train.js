// npm run train [-- --corpus DIR [--snapshots DIR]]
// Trains the shipped model on the shipped examples. With a corpus it first derives those examples anew, and keeps the
// pages that it captures in the snapshots folder for the next time.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT, fail } from '../bin/launch.js';
import { runScript } from './run-script.js';

const { values } = parseArgs({
  options: { corpus: { type: 'string' }, snapshots: { type: 'string', default: join(ROOT, 'tmp/snapshots') } },
});

if (values.corpus) {
  const [corpus, snapshots] = [values.corpus, values.snapshots].map((path) =>
    resolve(process.env.INIT_CWD ?? '.', path),
  );
  const isDerived = await runScript(join(ROOT, 'scripts/model/derive.ts'), 'main', { corpus, snapshots });
  if (!isDerived) fail('The examples could not be derived.');
}
if (!(await runScript(join(ROOT, 'scripts/model/train.ts'), 'node'))) fail('Training failed.');
