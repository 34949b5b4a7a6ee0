import { extname } from 'node:path';
import { VIEWPORTS } from '../../core/page/snapshot';
import { withFrozenPage } from '../browser/frozen-page';
import { takePicture } from '../browser/page-picture';
import type { Context } from '../context';
import { writeAtomically } from '../files/write-atomically';
import { bundlePage } from './bundle';
import { withoutMarks } from './markup';
import { stackPngs } from './png';
import { toSingleFile } from './single-file';
import { toSiteFiles, toZip } from './site-files';
import { writeFolder } from './write-folder';

/** Chromium lays the whole page out again for each strip, so they are as tall as a graphics card's textures allow. */
const STRIP_HEIGHT_PX = 16_000;

/** Writes a page as one `.html`, a `.zip`, a full-page `.png` or else a folder, according to the path. */
export async function exportPage(context: Pick<Context, 'assets'>, html: string, path: string): Promise<void> {
  const form = extname(path).toLowerCase();
  if (form === '.png') return writeAtomically(path, await photograph(context, html));
  const bundle = await bundlePage(context.assets, withoutMarks(html));
  if (form === '.html' || form === '.htm') return writeAtomically(path, toSingleFile(bundle));
  const files = await toSiteFiles(bundle);
  return form === '.zip' ? writeAtomically(path, await toZip(files)) : writeFolder(path, files);
}

function photograph(context: Pick<Context, 'assets'>, html: string): Promise<Buffer> {
  return withFrozenPage(context, html, {}, async (tab) => {
    const { width } = VIEWPORTS.desktop;
    const pageHeight = await tab.run('documentHeight');
    async function* strips(): AsyncGenerator<Buffer> {
      for (let y = 0; y < pageHeight; y += STRIP_HEIGHT_PX) {
        const clip = { x: 0, y, width, height: Math.min(STRIP_HEIGHT_PX, pageHeight - y) };
        yield await takePicture(tab, { clip });
      }
    }
    return stackPngs(strips());
  });
}
