import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromiumSwitches, fail, isRoot } from './launch.js';

// Debian 13 and Ubuntu 24.04 have the `t64` names.
const LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2t64 | libasound2'];
const FONTS = {
  'fonts-liberation': 'Liberation Sans',
  'fonts-noto-core': 'Noto Sans Arabic',
  'fonts-noto-color-emoji': 'Noto Color Emoji',
};

const run = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' });
const has = (program) => !run(program, '--help').error;

/** Installs what Electron lacks on this system when run as root, and tells anyone else how to. */
export function prepareLinux(electron, { xvfb = false } = {}) {
  const libraries = run('ldd', electron).stdout.match(/\S+(?= => not found)/g);
  const families = run('fc-list', ':', 'family').stdout ?? '';
  const packages = [
    ...(libraries ? LIBRARIES : []),
    ...Object.keys(FONTS).filter((name) => !families.includes(FONTS[name])),
    ...(xvfb && !(has('xvfb-run') && has('xauth')) ? ['xvfb', 'xauth'] : []),
  ];
  if (packages.length > 0 && isRoot && has('apt-get')) install(packages);
  else if (libraries) fail(`Electron needs ${[...new Set(libraries)].join(', ')}. ${howToInstall(packages)}`);
  else if (packages.length > 0) console.error(`Some fonts or test tools are missing. ${howToInstall(packages)}`);
  if (!isRoot) checkSandbox(electron);
}

function howToInstall(packages) {
  return `On Debian or Ubuntu, run:\n\n  sudo apt-get update && sudo apt-get satisfy "${packages.join(', ')}"\n`;
}

function install(packages) {
  console.error(`Installing ${packages.join(', ')}…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, encoding: 'utf8', maxBuffer: Infinity };
  // One unreachable source fails the update, though the others may have all that we need.
  spawnSync('apt-get', ['update'], options);
  const { status, stderr } = spawnSync('apt-get', ['satisfy', '-y', '--no-install-recommends', ...packages], options);
  if (status !== 0) fail(`apt-get could not install them.\n${stderr}`);
}

function checkSandbox(electron) {
  const { status, stderr } = run(electron, ...chromiumSwitches({ headless: true }), '--version');
  if (status === 0 || !/sandbox/i.test(stderr)) return;
  const helper = join(dirname(realpathSync(electron)), 'chrome-sandbox');
  fail(
    "This system (like Ubuntu from 24.04) does not let Chromium's sandbox start without its helper. Run:\n\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  );
}
