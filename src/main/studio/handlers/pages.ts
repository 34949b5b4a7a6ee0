import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { app } from 'electron';
import { FailureError } from '../../../core/failure';
import { summarize } from '../../../core/page/summary';
import type { pageCalls } from '../../../preload/contract/pages';
import { captureByHand } from '../../capture/capture-by-hand';
import { capturePage } from '../../capture/capture-page';
import { chooseOpenPaths } from '../file-dialogs';
import type { Handlers } from '../ipc';

const PAGE_EXTENSIONS = ['html', 'htm', 'mhtml', 'mht', 'url', 'webloc'];
const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif', 'svg'];

const samplePath = (name: string): string => join(app.getAppPath(), 'resources/sample', name, 'index.html');

export const pageHandlers: Handlers<typeof pageCalls> = {
  'pages.capture': async (context, { source, device, byHand }, { signal, onProgress }) => {
    const snapshot = await (byHand ? captureByHand : capturePage)(context, source, {
      device,
      signal,
      onProgress,
    });
    const summary = summarize(snapshot);
    await context.library.write('saveSnapshot', snapshot);
    await context.library.write('rememberPage', summary);
    return summary;
  },
  'pages.get': ({ library }, { id }) => library.read('getSnapshot', id),
  'pages.recent': ({ library }) => library.read('listRecentPages'),
  'pages.browse': async (_context, _input, { window }) => {
    const filters = [{ name: 'Web pages', extensions: PAGE_EXTENSIONS }];
    return (await chooseOpenPaths(window, { title: 'Choose a page', filters }))[0];
  },
  'pages.sample': () => ({ content: samplePath('content'), layout: samplePath('layout') }),
  'pages.choose-picture': async ({ assets }, _input, { window }) => {
    const filters = [{ name: 'Pictures', extensions: PICTURE_EXTENSIONS }];
    const [path] = await chooseOpenPaths(window, { title: 'Choose a picture', filters });
    if (!path) return undefined;
    const extension = extname(path).slice(1).toLowerCase();
    if (PICTURE_EXTENSIONS.includes(extension)) return assets.put(await readFile(path), extension);
    throw new FailureError({
      code: 'project.not-a-picture',
      message: `${basename(path)} is not a picture that a page can show. Choose a PNG, JPEG, WebP, AVIF, GIF or SVG file.`,
      actions: ['choose-another'],
    });
  },
};
