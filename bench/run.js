// npm run bench -- [NAME...] [--pairs PAIRS.json] [--pages FOLDER] [--runs N] [--single-file COMMAND]
// Bundles each script as the app is bundled, then runs it: NAME.main.ts as Electron's main process, NAME.node.ts on
// Electron's Node.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { resolveConfig } from 'electron-vite';
import { build, mergeConfig } from 'vite';
import { electronBinary } from '../bin/electron-binary.js';
import { ROOT, chromiumSwitches, fail } from '../bin/launch.js';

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

// The launcher finds the project from its own place, so it stays out of the bundles.
const keepLauncher = {
  name: 'keep-launcher',
  enforce: 'pre',
  resolveId: (id) =>
    id.endsWith('/bin/launch.js') ? { id: import.meta.resolve('../bin/launch.js'), external: true } : null,
};

async function bundle({ name, file }) {
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production');
  const outDir = join(ROOT, 'tmp/bench', name);
  const rolldownOptions = { input: { index: join(ROOT, 'bench', file) }, external: ['@playwright/test'] };
  await build(
    mergeConfig(config.main, { logLevel: 'error', plugins: [keepLauncher], build: { outDir, rolldownOptions } }),
  );
  return join(outDir, 'index.js');
}

function succeeds(entry, runtime) {
  const scratch = mkdtempSync(join(tmpdir(), 'bricolage-bench-'));
  const [pairs, pages] = [values.pairs, values.pages].map((path) => path && resolve(process.env.INIT_CWD ?? '.', path));
  const settings = { pairs, pages, runs: Number(values.runs), singleFile: values['single-file'], scratch };
  const env = {
    ...process.env,
    BENCH: JSON.stringify(settings),
    ...(runtime === 'node' && { ELECTRON_RUN_AS_NODE: 1 }),
  };
  const switches = runtime === 'main' ? chromiumSwitches({ headless: true }) : [];
  const { status } = spawnSync(electronBinary(), [...switches, entry], { stdio: 'inherit', env });
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  return status === 0;
}

const scripts = chooseScripts();
console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, medians of ${values.runs} runs`);
const failed = [];
for (const script of scripts) {
  console.log(`\n## ${script.name}\n`);
  if (!succeeds(await bundle(script), script.runtime)) failed.push(script.name);
}
if (failed.length > 0) fail(`These benchmarks failed: ${failed.join(', ')}.`);
