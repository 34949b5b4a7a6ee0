import { dirname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';

/** The window may reveal these, and no path of its own making. */
const savedPaths = new Set<string>();

let lastFolder: string | undefined;

const startFolder = (): string => lastFolder ?? app.getPath('documents');

/** Asks where to save. With no `extension` the path is for a new folder. Null when the designer cancels. */
export async function chooseSavePath(
  window: BrowserWindow,
  { name, kind, extension }: { name: string; kind: string; extension?: string },
): Promise<string | null> {
  const suffix = extension ? `.${extension}` : '';
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: `Save ${kind}`,
    defaultPath: join(startFolder(), name.replace(/[^\p{L}\p{N}_ -]+/gu, '-').slice(0, 80) + suffix),
    filters: extension ? [{ name: kind, extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  const path = filePath.toLowerCase().endsWith(suffix) ? filePath : filePath + suffix;
  savedPaths.add(path);
  lastFolder = dirname(path);
  return path;
}

/** Empty when the designer cancels. */
export async function chooseOpenPaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, { defaultPath: startFolder(), ...options });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths;
}

export function showInFolder(path: string): void {
  if (savedPaths.has(path)) shell.showItemInFolder(path);
}
