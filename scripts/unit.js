// Runs Vitest on Electron's own Node, which is the one that the app and its SQLite addon run on.
import { spawnSync } from 'node:child_process';
import electron from 'electron';

const { status } = spawnSync(electron, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
});
process.exit(status ?? 1);
