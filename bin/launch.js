import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

export const isRoot = process.getuid?.() === 0;

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The switches that Chromium reads before any code of the app runs. */
export function chromiumSwitches() {
  return [
    // Fatal errors only.
    '--log-level=3',
    // Chromium refuses to start its sandbox as root.
    ...(isRoot ? ['--no-sandbox'] : []),
    ...(hasDisplay ? [] : ['--ozone-platform=headless']),
  ];
}
