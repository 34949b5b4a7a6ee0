import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { launchStudio, type Studio } from './app';
import { runCli, type CliResult } from './cli';
import { startServer, type Server, type Site } from './server';

export { expect } from '@playwright/test';
export { ROOT } from '../../bin/launch.js';

interface Fixtures {
  /** An empty folder for the test's files, where `cli` runs. */
  folder: string;
  /** A new library, shared by `cli` and `studio`. */
  dataDir: string;
  /** Runs `bricolage`, offline. */
  cli(...args: string[]): Promise<CliResult>;
  /** Serves a site from loopback until the test ends. */
  serve(site: Site): Promise<Server>;
  studio: Studio;
}

export const test = base.extend<Fixtures>({
  async folder({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'bricolage-e2e-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },
  dataDir: ({ folder }, use) => use(join(folder, 'library')),
  cli: ({ folder, dataDir }, use) => use((...args) => runCli([...args, '--data-dir', dataDir, '--offline'], folder)),
  async serve({}, use) {
    const servers: Server[] = [];
    await use(async (site) => {
      const server = await startServer(site);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.close();
  },
  async studio({ dataDir }, use) {
    const studio = await launchStudio(dataDir);
    await use(studio);
    await studio.app.close();
  },
});
