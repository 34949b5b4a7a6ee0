import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, settings, time } from '.';

const SAMPLE_MS = 100;

/** The command line of `bricolage`, offline. */
export const bricolage = (library: string, ...args: string[]) => [
  'node',
  join(ROOT, 'bin/bricolage.js'),
  ...args,
  '--offline',
  '--data-dir',
  join(settings.scratch, library),
];

export async function run([program, ...args]: string[], onStart = (_pid: number) => {}) {
  const child = spawn(program, args, { cwd: settings.scratch, stdio: ['ignore', 'ignore', 'pipe'] });
  onStart(child.pid);
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${code}:\n${stderr}`);
}

export const timeCommand = (command: string[]) => time(() => run(command));

/** The most memory that a process and all below it hold during `work`, in MB. Sampling slows them, so time them apart. */
export async function peakDuring(work: () => unknown, pidOf = () => process.pid) {
  if (process.platform !== 'linux') return NaN;
  let peak = 0;
  const sample = () => (peak = Math.max(peak, memoryOf(pidOf())));
  const sampler = setInterval(sample, SAMPLE_MS);
  try {
    await work();
    return sample();
  } finally {
    clearInterval(sampler);
  }
}

export function peakMemory(command: string[]) {
  let child;
  return peakDuring(
    () => run(command, (pid) => (child = pid)),
    () => child,
  );
}

/** Linux's proportional set size, which shares out the pages that processes have in common. */
export const proportionalMb = (pid: number | string) =>
  Number(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss:\s+(\d+)/m)[1]) / 1024;

/** A process and all below it. */
function memoryOf(pid: number | string): number {
  try {
    return childrenOf(pid).reduce((total, child) => total + memoryOf(child), proportionalMb(pid));
  } catch {
    // It ended while we were looking.
    return 0;
  }
}

const childrenOf = (pid) =>
  readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
