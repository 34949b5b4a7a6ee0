import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { resolveConfig } from 'electron-vite';
import { build, mergeConfig } from 'vite';
import { electronBinary } from '../../bin/electron-binary.js';
import { chromiumSwitches } from '../../bin/launch.js';
import { unwrap } from '../../src/core/failure';
import { ROOT, test as base } from '../support';

export { expect } from '../support';

async function startHarness(folder: string) {
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production');
  const outDir = join(ROOT, 'tmp/capture-harness');
  const rolldownOptions = { input: { index: join(import.meta.dirname, 'harness.ts') } };
  await build(mergeConfig(config.main, { logLevel: 'error', build: { outDir, rolldownOptions } }));
  return spawn(electronBinary(), [...chromiumSwitches(), join(outDir, 'index.js')], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, HARNESS_FOLDER: folder },
  });
}

export const test = base.extend({
  /** Calls a function of harness.ts. */
  call: [
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'bricolage-capture-'));
      const child = await startHarness(folder);
      const exited = once(child, 'exit');
      const waiting = [];
      child.on('message', ({ id, value, error }) => (error ? waiting[id].reject(error) : waiting[id].resolve(value)));
      await use(
        (name, ...parameters) =>
          new Promise((resolve, reject) => child.send({ id: waiting.push({ resolve, reject }) - 1, name, parameters })),
      );
      child.disconnect();
      await exited;
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
    { scope: 'worker' },
  ],
  capture: ({ call }, use) => use(async (source, options = {}) => unwrap(await call('capture', source, options))),
  failureOf: ({ call }, use) => use(async (source, options = {}) => (await call('capture', source, options)).failure),
  /** Serves `/` and any other files from loopback, and captures it. */
  captureSite: ({ serve, capture }, use) =>
    use(async (html, files = {}, options = {}) => capture((await serve({ '/': html, ...files })).url, options)),
  /** Writes files into the test's folder, and gives the path of the first. */
  write: ({ folder }, use) =>
    use(async (files) => {
      for (const [name, data] of Object.entries(files)) {
        await mkdir(dirname(join(folder, name)), { recursive: true });
        await writeFile(join(folder, name), data);
      }
      return join(folder, Object.keys(files)[0]);
    }),
});

export const textOf = ({ page }, visibility = ['shown']) =>
  page.nodes
    .filter((node) => node.kind === 'text' && visibility.includes(node.visibility))
    .map((node) => node.text.trim())
    .join(' ');

export const byId = ({ page }, id) => page.nodes.find((node) => node.attributes?.id === id);

export const styleOfText = ({ page }, text) =>
  page.styles[page.nodes[page.nodes.find((node) => node.text?.trim() === text).parent].style];

export const picture = (color, size = 100) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"><rect width="100%" height="100%" fill="${color}"/></svg>`;

export const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 1],
  [0, 128, 0, 1],
  [0, 0, 255, 1],
  [0, 0, 0, 1],
];

export const FILLER =
  '<!doctype html><p>A paragraph long enough that nobody would take this page for one that is still being drawn.</p>';
