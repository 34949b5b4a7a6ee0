import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { resolveConfig } from 'electron-vite';
import { build, mergeConfig } from 'vite';
import { electronBinary } from '../bin/electron-binary.js';
import { ROOT, chromiumSwitches } from '../bin/launch.js';

// The launcher finds the project from its own place, so it stays out of the bundles.
const keepLauncher = {
  name: 'keep-launcher',
  enforce: 'pre',
  resolveId: (id) =>
    id.endsWith('/bin/launch.js') ? { id: import.meta.resolve('../bin/launch.js'), external: true } : null,
};

async function bundle(file) {
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production');
  const outDir = join(ROOT, 'tmp/scripts', basename(file));
  const rolldownOptions = { input: { index: file }, external: ['@playwright/test'] };
  await build(
    mergeConfig(config.main, { logLevel: 'error', plugins: [keepLauncher], build: { outDir, rolldownOptions } }),
  );
  return join(outDir, 'index.js');
}

/**
 * Bundles a TypeScript file as the app is bundled, runs it as Electron's `main` process or on Electron's `node`, and
 * tells whether it succeeded.
 */
export async function runScript(file, runtime, settings) {
  const entry = await bundle(file);
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'bricolage-bench-'));
  const env = {
    ...process.env,
    BENCH: JSON.stringify({ ...settings, scratch: scratch.path }),
    ...(runtime === 'node' && { ELECTRON_RUN_AS_NODE: 1 }),
  };
  const switches = runtime === 'main' ? chromiumSwitches({ headless: true }) : [];
  const { status } = spawnSync(electronBinary(), [...switches, entry], { stdio: 'inherit', env });
  return status === 0;
}
