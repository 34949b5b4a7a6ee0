import { z } from 'zod';
import type { Progress } from '../../core/job';
import { COMMAND_IDS, type CommandId } from '../commands';
import { call } from './call';

export const themeSchema = z.enum(['system', 'light', 'dark']);

export const appCalls = {
  'app.enable-commands': call(z.object({ enabled: z.array(z.enum(COMMAND_IDS)) })).returns(),
  'app.set-theme': call(z.object({ theme: themeSchema })).returns(),
  /** Only for a file that the studio has written. */
  'app.show-in-folder': call(z.object({ path: z.string() })).returns(),
};

export interface AppEvents {
  'app.command': CommandId;
  /** Another process, such as the command line, wrote to the library. */
  'library.changed': null;
  'app.progress': { job: number; progress: Progress };
}
