// npm run bench -- [NAME...] [--pairs PAIRS.json] [--pages FOLDER] [--runs N] [--single-file COMMAND]
// Bundles each script as the app is bundled, then runs it: NAME.main.ts as Electron's main process, NAME.node.ts on
// Electron's Node.
import { readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from '../bin/launch.js';
import { runScript } from '../scripts/run-script.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pairs: { type: 'string' },
    pages: { type: 'string' },
    runs: { type: 'string', default: '3' },
    'single-file': { type: 'string' },
  },
});

function chooseScripts() {
  const all = readdirSync(import.meta.dirname).flatMap(
    (file) => file.match(/^(?<file>(?<name>.+)\.(?<runtime>main|node)\.ts)$/)?.groups ?? [],
  );
  const names = all.map(({ name }) => name);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) fail(`There is no benchmark "${unknown}". Choose from ${names.join(', ')}.`);
  return positionals.length > 0 ? all.filter(({ name }) => positionals.includes(name)) : all;
}

const [pairs, pages] = [values.pairs, values.pages].map((path) => path && resolve(process.env.INIT_CWD ?? '.', path));
const settings = { pairs, pages, runs: Number(values.runs), singleFile: values['single-file'] };
const scripts = chooseScripts();
console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, medians of ${values.runs} runs`);
const failed = [];
for (const script of scripts) {
  console.log(`\n## ${script.name}\n`);
  if (!(await runScript(join(import.meta.dirname, script.file), script.runtime, settings))) failed.push(script.name);
}
if (failed.length > 0) fail(`These benchmarks failed: ${failed.join(', ')}.`);
