#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { electronBinary } from './electron-binary.js';
import { ROOT, chromiumSwitches, fail, hasDisplay } from './launch.js';
import { prepareLinux } from './linux.js';

const LOADER_FAILED = 127;

if (!existsSync(join(ROOT, 'out/main/index.js'))) fail(`The app is not built yet. Run "npm run setup" in ${ROOT}.`);
// Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;

const electron = electronBinary();
const args = process.argv.slice(2);
const { positionals } = parseArgs({ args, options: { 'data-dir': { type: 'string' } }, strict: false });
const switches = chromiumSwitches({ headless: positionals.length > 0 || !hasDisplay });

// Chromium writes to its profile until its very end, so only a parent can remove a temporary one.
const profile = mkdtempSync(join(tmpdir(), 'bricolage-profile-'));
process.on('exit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));

// After `--`, Chromium takes nothing for a switch of its own.
const child = spawn(electron, [...switches, ROOT, '--', ...args], {
  stdio: 'inherit',
  env: { ...process.env, BRICOLAGE_PROFILE: profile },
});

// Electron takes these for a request to quit, and would report success.
let interruption;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill((interruption = signal)));

child.on('exit', (code, crash) => {
  if (interruption) process.exit(128 + constants.signals[interruption]);
  if (!crash && code !== LOADER_FAILED) process.exit(code);
  if (process.platform === 'linux') prepareLinux(electron);
  fail(`Electron ${crash ? `ended with ${crash}` : 'could not start'}. Try again.`);
});
