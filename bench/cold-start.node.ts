// A cold `bricolage retarget`, on a new library, beside the floor; then the same pairs as one batch.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumSwitches } from '../bin/launch.js';
import { ROOT, median, pairedPages, pairs, printTable, settings } from './support';
import { bricolage, timeCommand } from './support/processes';

const PAIRS_TIMED_COLD = 4;

const all = pairs();
const floor = (profile, ...pages) => [
  process.execPath,
  ...chromiumSwitches({ headless: true }),
  `--user-data-dir=${join(settings.scratch, profile)}`,
  join(ROOT, 'bench/support/floor.js'),
  '--',
  ...pages,
];

const rows = [];
const stride = Math.ceil(all.length / PAIRS_TIMED_COLD);
for (const { id, content, layout } of all.filter((_, index) => index % stride === 0)) {
  const [ours, floors] = [[], []];
  const result = join(settings.scratch, 'result.html');
  for (let run = 0; run < settings.runs; run++) {
    ours.push(await timeCommand(bricolage(`library-${id}-${run}`, 'retarget', content, layout, '-o', result)));
    floors.push(await timeCommand(floor(`profile-${id}-${run}`, content, layout, result)));
  }
  rows.push({
    pair: id,
    'retarget ms': median(ours),
    'floor ms': median(floors),
    ratio: median(ours) / median(floors),
  });
}
printTable(rows);

writeFileSync(join(settings.scratch, 'pairs.json'), JSON.stringify(all));
const batchMs = await timeCommand(bricolage('batch-library', 'batch', 'pairs.json', '--out', 'results'));
const pages = pairedPages().length;
printTable([{ 'pairs in a batch': all.length, pages, 'ms in all': batchMs, 'ms a pair': batchMs / all.length }]);
