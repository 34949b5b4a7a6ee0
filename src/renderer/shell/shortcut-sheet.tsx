import type { ReactElement } from 'react';
import { COMMAND_IDS, commandOf, type Command } from '../../preload/commands';
import { Dialog, Shortcut } from '../controls';

const GESTURES = [
  { label: 'Match two regions', shortcut: 'Drag' },
  { label: 'Add to the selection', shortcut: 'Shift+Click' },
  { label: 'Reach the smallest region', shortcut: 'CmdOrCtrl+Click' },
  { label: 'Select in the layout', shortcut: 'Alt+Click' },
  { label: 'Pan', shortcut: 'Space+Drag' },
  { label: 'Zoom', shortcut: 'CmdOrCtrl+Scroll' },
];

const inMenus = (...menus: Command['menu'][]): Command[] =>
  COMMAND_IDS.map(commandOf).filter(({ menu }) => menus.includes(menu));

const GROUPS = {
  Project: inMenus('File', 'Edit', 'Help'),
  Canvas: GESTURES,
  Match: inMenus('Match'),
  View: inMenus('View'),
};

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Keyboard shortcuts" width={980} onClose={onClose}>
      <div className="shortcut-sheet">
        {Object.entries(GROUPS).map(([title, commands]) => (
          <section key={title}>
            <h3>{title}</h3>
            <ul>
              {commands.map(
                ({ label, shortcut }) =>
                  shortcut && (
                    <li key={label} className="row">
                      <span className="grow muted">{label.replace('…', '')}</span>
                      <Shortcut keys={shortcut} />
                    </li>
                  ),
              )}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
