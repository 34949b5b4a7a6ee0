import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, nativeTheme, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { themeSchema } from '../../preload/contract/app';
import { writeAtomically } from '../files/write-atomically';

const stateSchema = z.object({ width: z.int(), height: z.int(), maximized: z.boolean(), theme: themeSchema });

type WindowState = z.infer<typeof stateSchema>;

const FIRST_STATE: WindowState = { width: 1440, height: 900, maximized: false, theme: 'system' };

const stateFile = (): string => join(app.getPath('userData'), 'window.json');

/** How the window was left, cut down to the present screen. */
export async function readWindowState(): Promise<WindowState> {
  const state = await readFile(stateFile(), 'utf8')
    .then((json) => stateSchema.parse(JSON.parse(json)))
    .catch(() => FIRST_STATE);
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return { ...state, width: Math.min(state.width, width), height: Math.min(state.height, height) };
}

export function saveWindowState(window: BrowserWindow): Promise<void> {
  const { width, height } = window.getNormalBounds();
  const state: WindowState = { width, height, maximized: window.isMaximized(), theme: nativeTheme.themeSource };
  return writeAtomically(stateFile(), JSON.stringify(state));
}
