import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from './remote';

const SCRIPT = `
  const { parentPort } = require('node:worker_threads');
  const methods = {
    double: (number) => 2 * number,
    exit: () => process.exit(3),
    throw: () => { throw new Error('Broken'); },
    hoard: () => { for (const kept = []; ; ) kept.push({ at: kept.length }); },
  };
  parentPort.on('message', ({ id, name, args }) =>
    parentPort.postMessage({ id, result: { ok: true, value: methods[name](...args) } }));`;

test.each([
  ['exit', 'exit code 3'],
  ['throw', 'Broken'],
  ['hoard', 'out of memory'],
])('a worker that dies by "%s" fails every waiting call, and the next call works', async (method, cause) => {
  let worker: Worker;
  onTestFinished(async () => void (await worker.terminate()));
  const ask = connect<Record<string, (number?: number) => unknown>>(
    () => (worker = new Worker(SCRIPT, { eval: true, resourceLimits: { maxOldGenerationSizeMb: 16 } })),
  );
  const failure = { code: 'worker.stopped', message: expect.stringContaining(cause), actions: ['retry'] };
  expect(await Promise.allSettled([ask('double', 1), ask(method), ask('double', 2)])).toMatchObject([
    { value: 2 },
    { reason: { failure } },
    { reason: { failure } },
  ]);
  expect(await ask('double', 3)).toBe(6);
});
