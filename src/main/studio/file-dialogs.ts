import { dialog, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';

/** The window may reveal these, and no path of its own making. */
const savedPaths = new Set<string>();

/** Asks where to save. With no `extension` the path is for a new folder. Null when the designer cancels. */
export async function chooseSavePath(
  window: BrowserWindow,
  { name, kind, extension }: { name: string; kind: string; extension?: string },
): Promise<string | null> {
  const suffix = extension ? `.${extension}` : '';
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: `Save ${kind}`,
    defaultPath: name.replace(/[^\p{L}\p{N}_ -]+/gu, '-').slice(0, 80) + suffix,
    filters: extension ? [{ name: kind, extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  const path = filePath.toLowerCase().endsWith(suffix) ? filePath : filePath + suffix;
  savedPaths.add(path);
  return path;
}

/** Empty when the designer cancels. */
export async function chooseOpenPaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  return (await dialog.showOpenDialog(window, options)).filePaths;
}

export function showInFolder(path: string): void {
  if (savedPaths.has(path)) shell.showItemInFolder(path);
}
