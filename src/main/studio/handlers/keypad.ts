import type { keypadCalls } from '../../../preload/contract/keypad';
import { exportKeypad } from '../../keypad/export-keypad';
import { viewByKeypad } from '../../keypad/view-by-keypad';
import { chooseSavePath } from '../file-dialogs';
import type { Handlers } from '../ipc';

export const keypadHandlers: Handlers<typeof keypadCalls> = {
  'keypad.view': async (context, { snapshotId }) =>
    viewByKeypad(context, await context.library.read('getSnapshot', snapshotId)),
  async 'keypad.export'(context, { snapshotId }, { window }) {
    const snapshot = await context.library.read('getSnapshot', snapshotId);
    const name = `${snapshot.metadata.title} keypad`.trim();
    const path = await chooseSavePath(window, { name, kind: 'keypad page', extension: 'html' });
    if (path) await exportKeypad(context, await viewByKeypad(context, snapshot), path);
    return path;
  },
};
