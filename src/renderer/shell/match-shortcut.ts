type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const ALIASES: Record<string, string> = { Delete: 'Backspace', '+': '=' };

/** `shortcut` is in Electron's accelerator syntax. */
export function matchesShortcut(event: Keys, shortcut: string | undefined, isMac: boolean): boolean {
  if (!shortcut) return false;
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  const [mod, otherMod] = isMac ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  if (mod !== parts.includes('CmdOrCtrl') || otherMod) return false;
  // Many keyboards need Shift or Option to type a symbol at all.
  const isSymbol = !/^\w+$/.test(key);
  if (!isSymbol && (event.altKey || event.shiftKey !== parts.includes('Shift'))) return false;
  // With Shift held, a digit's key types something else.
  return event.code === `Digit${key}` || (ALIASES[event.key] ?? event.key).toLowerCase() === key.toLowerCase();
}
