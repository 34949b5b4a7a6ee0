export const MENUS = ['File', 'Edit', 'Match', 'View', 'Help'] as const;

export interface Command {
  label: string;
  menu: (typeof MENUS)[number];
  /** In Electron's accelerator syntax. */
  shortcut?: string;
  /** Starts a new group in its menu. */
  divided?: true;
}

/** The native menus, the keyboard, the tooltips and the shortcut sheet all read this list. */
export const COMMANDS = {
  'new-project': { menu: 'File', label: 'New project', shortcut: 'CmdOrCtrl+N' },
  'import-project': { menu: 'File', label: 'Open a project file…', shortcut: 'CmdOrCtrl+O' },
  'rename-project': { menu: 'File', label: 'Rename project…', shortcut: 'F2', divided: true },
  'duplicate-project': { menu: 'File', label: 'Duplicate project', shortcut: 'CmdOrCtrl+D' },
  'send-project': { menu: 'File', label: 'Save as a project file…', shortcut: 'CmdOrCtrl+Shift+S' },
  'delete-project': { menu: 'File', label: 'Delete project' },
  'export-html': { menu: 'File', label: 'Export as one HTML file…', shortcut: 'CmdOrCtrl+E', divided: true },
  'export-folder': { menu: 'File', label: 'Export as a folder…' },
  'export-zip': { menu: 'File', label: 'Export as a ZIP archive…' },
  'export-png': { menu: 'File', label: 'Export as a picture…', shortcut: 'CmdOrCtrl+Shift+E' },

  undo: { menu: 'Edit', label: 'Undo', shortcut: 'CmdOrCtrl+Z' },
  redo: { menu: 'Edit', label: 'Redo', shortcut: 'CmdOrCtrl+Shift+Z' },

  review: { menu: 'Match', label: 'Review matches', shortcut: 'R' },
  confirm: { menu: 'Match', label: 'Confirm match', shortcut: 'M', divided: true },
  'no-match': { menu: 'Match', label: 'No match', shortcut: 'N' },
  skip: { menu: 'Match', label: 'Skip in review', shortcut: 'S' },
  'leave-out': { menu: 'Match', label: 'Leave this out', shortcut: 'Backspace' },
  reset: { menu: 'Match', label: 'Remove my correction', shortcut: 'U' },
  split: { menu: 'Match', label: 'Split region', shortcut: 'CmdOrCtrl+Shift+G', divided: true },
  merge: { menu: 'Match', label: 'Merge regions', shortcut: 'CmdOrCtrl+G' },
  'move-up': { menu: 'Match', label: 'Move section up', shortcut: '[' },
  'move-down': { menu: 'Match', label: 'Move section down', shortcut: ']' },
  deselect: { menu: 'Match', label: 'Select nothing', shortcut: 'Escape', divided: true },
  'swap-sides': { menu: 'Match', label: 'Swap content and layout', shortcut: 'Shift+X' },

  'zoom-in': { menu: 'View', label: 'Zoom in', shortcut: 'CmdOrCtrl+=' },
  'zoom-out': { menu: 'View', label: 'Zoom out', shortcut: 'CmdOrCtrl+-' },
  'fit-width': { menu: 'View', label: 'Fit width', shortcut: 'CmdOrCtrl+0' },
  'fit-page': { menu: 'View', label: 'Fit whole pages', shortcut: 'Shift+1' },
  'fit-selection': { menu: 'View', label: 'Zoom to selection', shortcut: 'Shift+2' },
  'width-desktop': { menu: 'View', label: 'Desktop width', shortcut: 'D', divided: true },
  'width-tablet': { menu: 'View', label: 'Tablet width', shortcut: 'T' },
  'width-phone': { menu: 'View', label: 'Phone width', shortcut: 'P' },
  compare: { menu: 'View', label: 'Before and after', shortcut: 'B' },
  'result-only': { menu: 'View', label: 'Show only the result', shortcut: 'F' },
  'theme-system': { menu: 'View', label: 'System appearance', divided: true },
  'theme-light': { menu: 'View', label: 'Light appearance' },
  'theme-dark': { menu: 'View', label: 'Dark appearance' },

  shortcuts: { menu: 'Help', label: 'Keyboard shortcuts', shortcut: 'CmdOrCtrl+/' },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export const commandOf = (id: CommandId): Command => COMMANDS[id];
