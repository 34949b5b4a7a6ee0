import { join } from 'node:path';
import { app } from 'electron';
import { flushOutput } from '../../src/main/cli/output';
import { openContext, type Context } from '../../src/main/context';
import { ROOT, settings } from '.';

/** The frame of a `.main.ts` script: runs `work` as a command would be run, offline and on a new library. */
export function benchInMain(work: (context: Context) => Promise<void>): void {
  // The bundle is not where the app is, and the app finds its resources from this path.
  app.getAppPath = () => ROOT;
  app.setPath('userData', join(settings.scratch, 'profile'));
  app.disableHardwareAcceleration();
  app.on('window-all-closed', () => {});
  app
    .whenReady()
    .then(async () => {
      const context = await openContext(join(settings.scratch, 'library'), true);
      await work(context);
      await context.library.close();
    })
    .then(flushOutput)
    .then(
      () => app.exit(0),
      (error) => {
        console.error(error);
        app.exit(1);
      },
    );
}
