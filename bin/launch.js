import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

export const isRoot = process.getuid?.() === 0;

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The switches that Chromium reads before any code of the app runs. */
export function chromiumSwitches({ headless = false } = {}) {
  return [
    // Fatal errors only.
    '--log-level=3',
    // Chromium refuses to start its sandbox as root.
    ...(isRoot ? ['--no-sandbox'] : []),
    ...(headless && process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
  ];
}

export function fail(message) {
  console.error(`bricolage: ${message}`);
  process.exit(1);
}
