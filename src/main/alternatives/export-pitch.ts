import type { Direction } from '../../core/alternatives/alternative';
import { lookOf } from '../../core/distance/look';
import { paletteOf } from '../../core/distance/look-distance';
import type { JobOptions } from '../../core/job';
import { type Device, type Snapshot, VIEWPORTS } from '../../core/page/snapshot';
import { withFrozenPage } from '../browser/frozen-page';
import { takePicture } from '../browser/page-picture';
import type { Tab } from '../browser/tab';
import type { Context } from '../context';
import { MAX_VARIABLE_BYTES } from '../export/single-file';
import { writeAtomically } from '../files/write-atomically';
import { inParallel } from '../browser/in-parallel';
import { pitchSheet, type Shot, type Spread } from './pitch-sheet';

const MAX_SHOT_PX = 6000;
const PRINTED_SHOT_SCREENS = 1.2; // Paper does not scroll.

/** Writes the original and each direction, on a desktop and a phone, as a PDF or as one HTML file, by the path. */
export async function exportPitch(
  context: Context,
  { content, directions, path }: { content: Snapshot; directions: readonly Direction[]; path: string },
  { signal, onProgress }: JobOptions = {},
): Promise<void> {
  const isPdf = /\.pdf$/i.test(path);
  const original = {
    title: 'The current site',
    html: content.html,
    palette: paletteOf(lookOf(content.page)),
    typefaces: [],
  };
  const pages = [original, ...directions];
  const spreads: Spread[] = [];
  let done = 0;
  await inParallel([...pages.entries()], async ([index, { html, ...direction }]) => {
    spreads[index] = await withFrozenPage(context, html, { signal }, async (tab) => ({
      ...direction,
      desktop: await shoot(tab, 'desktop', isPdf),
      phone: await shoot(tab, 'phone', isPdf),
    }));
    onProgress?.({ message: `${++done} of ${pages.length}`, fraction: done / pages.length });
  });
  const sheet = pitchSheet(content.metadata.title || content.source, spreads[0]!, spreads.slice(1));
  const print = (tab: Tab): Promise<Buffer> =>
    tab.contents.printToPDF({ printBackground: true, preferCSSPageSize: true });
  await writeAtomically(path, isPdf ? await withFrozenPage(context, sheet, { signal }, print) : sheet);
}

/** A page that is too wide for the device is shown whole and small, as a phone shows it. */
async function shoot(tab: Tab, device: Device, isPrinted: boolean): Promise<Shot> {
  await tab.resize(device);
  const { cssContentSize } = await tab.send<{ cssContentSize: { width: number; height: number } }>(
    'Page.getLayoutMetrics',
  );
  const width = Math.min(Math.ceil(cssContentSize.width), VIEWPORTS.desktop.width);
  const scale = VIEWPORTS[device].width / width;
  const tallest = isPrinted ? (PRINTED_SHOT_SCREENS * VIEWPORTS[device].height) / scale : MAX_SHOT_PX;
  for (let height = Math.ceil(Math.min(cssContentSize.height, tallest)); ; height = Math.ceil(height / 2)) {
    const bytes = await takePicture(tab, { clip: { x: 0, y: 0, width, height }, scale, jpegQuality: 85 });
    if (bytes.length <= MAX_VARIABLE_BYTES)
      return { picture: `data:image/jpeg;base64,${bytes.toString('base64')}`, width, height };
  }
}
