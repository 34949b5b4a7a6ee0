import { nativeTheme } from 'electron';
import type { appCalls } from '../../../preload/contract/app';
import { showInFolder } from '../file-dialogs';
import type { Handlers } from '../ipc';
import { enableCommands } from '../menu';

export const appHandlers: Handlers<typeof appCalls> = {
  'app.enable-commands': (_context, { enabled }) => enableCommands(enabled),
  'app.set-theme': (_context, { theme }) => {
    nativeTheme.themeSource = theme;
  },
  'app.show-in-folder': (_context, { path }) => showInFolder(path),
};
