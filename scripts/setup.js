// Does whatever a clone still lacks, and nothing that is already done.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { electronBinary } from '../bin/electron-binary.js';
import { ROOT, fail, hasDisplay } from '../bin/launch.js';
import { prepareLinux } from '../bin/linux.js';

const BUILD_STAMP = 'out/.built';
const BUILD_INPUTS = ['src', 'resources', 'electron.vite.config.ts', 'package.json', 'package-lock.json'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function run(command) {
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) fail(`"${command}" failed.`);
}

function hasDependencies() {
  // `npm ci` would empty a linked folder, which is not this clone's to change.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this file last.
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function isBuilt() {
  return existsSync(BUILD_STAMP) && BUILD_INPUTS.every((path) => lastChange(path) < lastChange(BUILD_STAMP));
}

process.chdir(ROOT);
// No dependency needs an install script, and our own would build before Electron is here.
if (!hasDependencies()) run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
const electron = electronBinary();
if (process.platform === 'linux') prepareLinux(electron, { xvfb: !hasDisplay });
if (!isBuilt()) {
  console.error('Building…');
  run('npm run --silent build -- --logLevel warn');
  writeFileSync(BUILD_STAMP, '');
}
