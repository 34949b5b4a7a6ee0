#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import electron from 'electron';
import { ROOT, chromiumSwitches } from './launch.js';

// Chromium writes to its profile until its very end, so only a parent can remove a temporary one.
const profile = mkdtempSync(join(tmpdir(), 'bricolage-profile-'));
process.on('exit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));

// After `--`, Chromium takes nothing for a switch of its own.
const child = spawn(electron, [...chromiumSwitches(), ROOT, '--', ...process.argv.slice(2)], {
  stdio: 'inherit',
  // Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, which would turn ours into plain Node.
  env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, BRICOLAGE_PROFILE: profile },
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
