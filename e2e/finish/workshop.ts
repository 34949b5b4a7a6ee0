// A main process that lets a test hand its own pages to the pipeline, or its own drafts to the finishing steps.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, BrowserWindow, nativeImage } from 'electron';
import { SHIPPED_WEIGHTS } from '../../src/core/learn/shipped';
import { ASSET_PATHS } from '../../src/core/page/snapshot';
import { DEFAULT_SETTINGS } from '../../src/core/project/settings';
import { outlineOf } from '../../src/core/segment/outline';
import { leavesOf, textOf } from '../../src/core/segment/read';
import { refOf } from '../../src/core/segment/refs';
import { segment } from '../../src/core/segment/segment';
import { withFrozenPage } from '../../src/main/browser/frozen-page';
import { capturePage } from '../../src/main/capture/capture-page';
import { exportPage } from '../../src/main/export/export-page';
import { finishDraft } from '../../src/main/finish/finish-draft';
import { createAssetStore } from '../../src/main/library/assets';
import { retarget } from '../../src/main/retarget/retarget';

const folder = process.env.WORKSHOP_FOLDER!;
const context = { assets: createAssetStore(folder), offline: true } as never as Parameters<typeof finishDraft>[0];
const treeOf = async (html: string) =>
  segment(await withFrozenPage(context, html, {}, (tab) => tab.run('measurePage')));

async function capture(html: string, name: string) {
  await writeFile(join(folder, name), html);
  return capturePage(context, join(folder, name), { screenshot: false });
}

export const workshop = {
  outline: async (html: string) => outlineOf(await treeOf(html)),

  /** Edits name a leaf by its text. */
  async retarget(contentHtml: string, layoutHtml: string, { edits = [], settings = {} } = {}) {
    const [content, layout] = [await capture(contentHtml, 'content.html'), await capture(layoutHtml, 'layout.html')];
    const find = ({ page }, side, text: string) => {
      const tree = segment(page, [], side);
      return refOf(tree, leavesOf(tree, 0).find(({ id }) => textOf(tree, id) === text)!.id);
    };
    const { html, report } = await retarget(context, {
      ...{ content, layout, weights: SHIPPED_WEIGHTS, settings: { ...DEFAULT_SETTINGS, ...settings } },
      edits: edits.map((edit) => ({
        ...edit,
        content: find(content, 'content', edit.content),
        layout: edit.layout && find(layout, 'layout', edit.layout),
      })),
    });
    return { html, report };
  },

  put: (text: string, extension: string, encoding: BufferEncoding = 'utf8') =>
    context.assets.put(Buffer.from(text, encoding), extension),

  /** A noisy, opaque PNG about the given grey. */
  photo(width: number, height: number, tone: number) {
    const pixels = Buffer.alloc(4 * width * height).map((_, at) => (at % 4 === 3 ? 255 : tone + ((at * at) % 13)));
    return context.assets.put(nativeImage.createFromBitmap(Buffer.from(pixels), { width, height }).toPNG(), 'png');
  },

  async finish(draft: string, { layout = draft, content = '<p>', settings = {} } = {}) {
    return finishDraft(context, {
      draft: { html: draft },
      arrangement: { content: await treeOf(content), layout: await treeOf(layout), plan: { sections: [] } } as never,
      content: { html: content, assets: content.match(ASSET_PATHS) ?? [] },
      settings: { ...DEFAULT_SETTINGS, ...settings },
    });
  },

  async export(html: string, name: string) {
    await exportPage(context, html, join(folder, name));
    return join(folder, name);
  },

  /** The size of a picture file, and its colour at a point. */
  probe(path: string, x: number, y: number) {
    const image = nativeImage.createFromPath(path);
    const [blue, green, red] = image.crop({ x, y, width: 1, height: 1 }).toBitmap();
    return { ...image.getSize(), color: [red, green, blue] };
  },

  open: (path: string) => new BrowserWindow({ width: 1300, height: 900 }).loadFile(path),
};

Object.assign(globalThis, { workshop });
app.setPath('userData', join(folder, 'profile'));
app.disableHardwareAcceleration();
app.on('window-all-closed', () => {});
