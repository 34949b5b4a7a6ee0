// Builds the desktop app for this system into dist/. With --dir, only the unpacked folder, which needs no download.
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { electronBinary } from '../bin/electron-binary.js';

/** On Linux, set-up may have installed another Electron than the one that electron-builder would download. */
function installedElectron() {
  const electronDist = dirname(realpathSync(electronBinary()));
  return { electronDist, electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim() };
}

await build({
  dir: process.argv.includes('--dir'),
  publish: 'never',
  config: process.platform === 'linux' ? installedElectron() : {},
});
