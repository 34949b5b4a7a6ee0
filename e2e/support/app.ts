import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT, chromiumSwitches } from '../../bin/launch.js';

export interface Studio {
  app: ElectronApplication;
  /** The studio's window. */
  page: Page;
}

/** Opens the real, built app, offline. */
export async function launchStudio(dataDir: string): Promise<Studio> {
  const app = await _electron.launch({ args: [...chromiumSwitches(), ROOT, '--data-dir', dataDir, '--offline'] });
  return { app, page: await app.firstWindow() };
}
