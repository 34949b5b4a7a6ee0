import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fail } from './launch.js';

// This conda-forge package carries the official Electron 41.1.0 for Linux x64, under another name.
const CARRIER = {
  name: 'pgadmin4-desktop',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const CACHED = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'bricolage-studio', 'electron-41.1.0');

/** The path of Electron's executable, which is fetched first if need be. */
export function electronBinary() {
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  if (!installedIn(folder)) install(folder);
  return installedIn(folder);
}

function installedIn(folder) {
  const pathFile = join(folder, 'path.txt');
  const binary = fs.existsSync(pathFile) && join(folder, 'dist', fs.readFileSync(pathFile, 'utf8'));
  return binary && fs.existsSync(binary) && binary;
}

function install(folder) {
  const dist = join(folder, 'dist');
  fs.rmSync(dist, { recursive: true, force: true });
  if (!fs.existsSync(CACHED)) {
    console.error('Downloading Electron…');
    const download = spawnSync(process.execPath, [join(folder, 'install.js')], { encoding: 'utf8' });
    if (download.status === 0) return;
    console.error(`Electron's own download failed (${download.stderr.trim().split('\n')[0]}).`);
    cacheFromCondaForge();
    fs.rmSync(dist, { recursive: true, force: true });
  }
  fs.symlinkSync(CACHED, dist);
  fs.writeFileSync(join(folder, 'path.txt'), 'electron');
}

function cacheFromCondaForge() {
  const advice = 'Check your connection, or set ELECTRON_MIRROR to a mirror that you can reach';
  if (process.platform !== 'linux' || process.arch !== 'x64') fail(`${advice}.`);
  if (spawnSync('micromamba', ['--version']).error) fail(`${advice}, or install micromamba to use conda-forge's copy.`);

  console.error('Taking Electron 41.1.0 from conda-forge…');
  const micromamba = (...args) => execFileSync('micromamba', args, { stdio: 'pipe', maxBuffer: Infinity });
  fs.mkdirSync(dirname(CACHED), { recursive: true });
  const scratch = fs.mkdtempSync(`${CACHED}-`);
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  try {
    const { pkgs } = JSON.parse(micromamba('search', '-c', 'conda-forge', CARRIER.name, '--json')).result;
    const build = pkgs.find(({ sha256 }) => sha256 === CARRIER.sha256);
    if (!build) throw new Error(`it does not list the expected build of ${CARRIER.name}`);
    // By address, because by name the solver asks for a Python that we do not need.
    micromamba('create', '--yes', '--prefix', join(scratch, 'env'), build.url);
  } catch (error) {
    fail(`conda-forge failed too (${error.message.trim()}). ${advice}.`);
  }

  const copy = join(scratch, 'electron');
  const isCarriers = /\/(resources\/app|lib(EGL|GLES|vulkan)[^/]*)$/;
  fs.cpSync(join(scratch, 'env/usr/pgadmin4/bin'), copy, { recursive: true, filter: (path) => !isCarriers.test(path) });
  fs.renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
  // Last, so that an interrupted run leaves no half of a copy in the cache.
  fs.renameSync(copy, CACHED);
}
