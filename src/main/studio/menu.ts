import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { COMMAND_IDS, commandOf, MENUS, type Command, type CommandId } from '../../preload/commands';
import { emit } from './ipc';

const DIVIDER: MenuItemConstructorOptions = { type: 'separator' };

const TEXT_ITEMS: MenuItemConstructorOptions[] = [
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
];

const SYSTEM_ITEMS: Partial<Record<Command['menu'], MenuItemConstructorOptions[]>> = {
  File: [DIVIDER, { role: process.platform === 'darwin' ? 'close' : 'quit' }],
  Edit: [DIVIDER, ...TEXT_ITEMS],
  View: [DIVIDER, { role: 'togglefullscreen' }],
};

export function installMenu(window: BrowserWindow): void {
  const itemsOf = (id: CommandId): MenuItemConstructorOptions[] => {
    const { label, shortcut, divided } = commandOf(id);
    const click: MenuItemConstructorOptions['click'] = (_item, _window, { triggeredByAccelerator }) => {
      // macOS ignores `registerAccelerator`, and would act on a plain key that the window passed over in a field or a dialog.
      if (!triggeredByAccelerator || shortcut?.includes('CmdOrCtrl')) emit(window, 'app.command', id);
    };
    // The window listens for the keys itself, since only it knows whether the designer is typing.
    const item = { id, label, accelerator: shortcut, registerAccelerator: false, click };
    return divided ? [DIVIDER, item] : [item];
  };
  const menus: MenuItemConstructorOptions[] = MENUS.map((menu) => ({
    label: menu,
    submenu: [
      ...COMMAND_IDS.filter((id) => commandOf(id).menu === menu).flatMap(itemsOf),
      ...(SYSTEM_ITEMS[menu] ?? []),
    ],
  }));
  if (process.platform === 'darwin') {
    menus.splice(-1, 0, { role: 'windowMenu' });
    menus.unshift({ role: 'appMenu' });
  }
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(TEXT_ITEMS).popup({ window });
  });
}

export function enableCommands(enabled: readonly CommandId[]): void {
  for (const id of COMMAND_IDS) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item) item.enabled = enabled.includes(id);
  }
}
