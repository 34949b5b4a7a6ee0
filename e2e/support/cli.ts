import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../bin/launch.js';

export interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
}

/** Starts the real `bricolage`, with no display. */
export function spawnCli(args: string[], cwd?: string) {
  return spawn('node', [join(ROOT, 'bin/bricolage.js'), ...args], {
    cwd,
    env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
  });
}

export async function runCli(args: string[], cwd?: string): Promise<CliResult> {
  const child = spawnCli(args, cwd);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}
