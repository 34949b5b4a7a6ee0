// Runs a command on the display, or under Xvfb where there is none.
import { spawnSync } from 'node:child_process';
import { fail, hasDisplay } from '../bin/launch.js';

const XVFB = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

const [program, ...args] = [...(hasDisplay ? [] : XVFB), process.execPath, ...process.argv.slice(2)];
const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
if (error) fail(`${program} did not start. Install xvfb and xauth, or run this on a display.`);
process.exit(status ?? 1);
