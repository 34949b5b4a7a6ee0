import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, type Page } from '@playwright/test';
import { resolveConfig } from 'electron-vite';
import { build, mergeConfig } from 'vite';
import { chromiumSwitches, ROOT } from '../../bin/launch.js';
import type { workshop } from './workshop';

export { expect } from '@playwright/test';

type Calls = typeof workshop;
type Workshop = {
  [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => Promise<Awaited<ReturnType<Calls[Name]>>>;
} & {
  /** Exports the page as one file, or takes a path, and opens it as a visitor would. */
  visit(htmlOrPath: string, width?: number): Promise<Page>;
};

export const page = (css: string, body: string) =>
  `<!doctype html><html><head><style>body{margin:0;font:16px/1.4 sans-serif;color:#222}${css}</style></head><body>${body}</body></html>`;

export const test = base.extend<object, { workshop: Workshop }>({
  workshop: [
    async ({}, use) => {
      const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production');
      const outDir = join(ROOT, 'tmp/workshop');
      const input = { index: join(ROOT, 'e2e/finish/workshop.ts') };
      await build(mergeConfig(config!.main!, { logLevel: 'error', build: { outDir, rolldownOptions: { input } } }));
      const folder = await mkdtemp(join(tmpdir(), 'bricolage-workshop-'));
      const app = await _electron.launch({
        args: [...chromiumSwitches(), join(outDir, 'index.js')],
        env: { ...process.env, WORKSHOP_FOLDER: folder },
      });
      const call = (name: string, ...args: unknown[]) =>
        app.evaluate((_, [method, list]) => globalThis.workshop[method](...list), [name, args] as const);

      let visited: Page | undefined;
      let count = 0;
      const visit = async (source: string, width = 1280) => {
        await visited?.close();
        const path = source.startsWith('<') ? await call('export', source, `visit-${count++}.html`) : source;
        await call('open', path);
        await base.expect
          .poll(() => (visited = app.windows().find((open) => open.url().startsWith('file:'))))
          .toBeTruthy();
        await visited!.setViewportSize({ width, height: 800 });
        return visited!;
      };
      const calls = ['put', 'photo', 'finish', 'export', 'probe', 'outline', 'retarget'].map((name) => [
        name,
        call.bind(null, name),
      ]);
      await use({ ...Object.fromEntries(calls), visit });
      await app.close();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
    { scope: 'worker' },
  ],
});
