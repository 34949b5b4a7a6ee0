import type { ReactElement } from 'react';
import './status.css';

export const IS_MAC = navigator.userAgent.includes('Macintosh');

const KEY_NAMES: Record<string, string> = IS_MAC
  ? { CmdOrCtrl: '⌘', Shift: '⇧', Alt: '⌥', Backspace: '⌫', Escape: 'Esc' }
  : { CmdOrCtrl: 'Ctrl', Escape: 'Esc' };

/** Shows keys, given in Electron's accelerator syntax, as this system writes them. */
export function Shortcut({ keys }: { keys: string }): ReactElement {
  const names = keys.split('+').map((key) => KEY_NAMES[key] ?? key);
  return <kbd className="shortcut">{names.join(IS_MAC ? '' : '+')}</kbd>;
}
