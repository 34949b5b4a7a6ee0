// Opens the studio. With no display to open it on, shows what it does on the sample pair instead.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, hasDisplay } from '../bin/launch.js';

const args = process.argv.slice(2);
const result = join(ROOT, 'tmp', 'sample.html');
const sample = (side) => join(ROOT, 'resources', 'sample', side, 'index.html');

const showsSample = !hasDisplay && args.length === 0;
if (showsSample) {
  console.error(
    'There is no display for the studio, so the sample pair is retargeted to a file. Open it in a browser:',
  );
  args.push('retarget', sample('content'), sample('layout'), '--out', result, '--offline');
}
const { status } = spawnSync(process.execPath, [join(ROOT, 'bin', 'bricolage.js'), ...args], { stdio: 'inherit' });
process.exit(status ?? 1);
