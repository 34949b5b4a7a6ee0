import { once } from 'node:events';
import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import type { Context } from '../context';
import { trainInBackground } from '../learn/background';
import { handlers } from './handlers';
import { emit, serveCalls } from './ipc';
import { installMenu } from './menu';
import { FRAME_URL, STUDIO_URL, studioSession } from './serve-studio';
import { readWindowState, saveWindowState } from './window-state';

/** Resolves once the designer has closed the window and all that it asked for is saved. */
export async function openStudio(context: Context): Promise<void> {
  const { width, height, maximized, theme } = await readWindowState();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    title: app.getName(),
    icon: join(app.getAppPath(), 'resources/icon.png'),
    width,
    height,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141416' : '#f1f1f3',
    webPreferences: { session: studioSession(context), preload: join(app.getAppPath(), 'out/preload/index.cjs') },
  });
  if (maximized) window.maximize();
  forbidNavigation(window);
  window.webContents.on('render-process-gone', (_event, { reason }) => reason !== 'clean-exit' && window.reload());
  const callsEnded = serveCalls(context, window, handlers);
  void window.loadURL(STUDIO_URL);
  installMenu(window);
  app.on('second-instance', () => window.show());

  const stopListening = context.library.onChange(() => emit(window, 'library.changed', null));
  const stopTraining = trainInBackground(context, () => emit(window, 'training.changed', null));
  await once(window, 'close');
  stopListening();
  stopTraining();
  await Promise.allSettled([
    saveWindowState(window),
    callsEnded(),
    context.library.write('purgeDeletedProjects', Date.now()),
  ]);
}

function forbidNavigation({ webContents }: BrowserWindow): void {
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-frame-navigate', (event) => {
    if (event.isMainFrame || event.url.split('?')[0] !== FRAME_URL) event.preventDefault();
  });
}
