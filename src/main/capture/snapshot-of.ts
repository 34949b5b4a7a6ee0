import { createHash } from 'node:crypto';
import { VIEWPORTS, type Snapshot } from '../../core/page/snapshot';
import { withFrozenPage } from '../browser/frozen-page';
import { takeTiles } from '../browser/tiles';
import type { Context } from '../context';
import type { CaptureOptions } from './capture-page';
import type { FrozenPage } from './freeze-page';

/** Serves a frozen page back and measures that, since a DOM built by script may parse differently. */
export function snapshotOf(
  context: Context,
  frozen: FrozenPage,
  { source, device = 'desktop', screenshot = true, signal, onProgress }: CaptureOptions & { source: string },
): Promise<Snapshot> {
  onProgress?.({ message: 'Measuring the page', fraction: 0.8 });
  return withFrozenPage(context, frozen.html, { device, signal }, async (tab) => {
    // Measuring opens menus and slides, so the picture comes first.
    const size = { width: VIEWPORTS[device].width, height: await tab.run('documentHeight') };
    const tiles = screenshot ? await takeTiles(context.assets, tab, size) : [];
    const page = await tab.run('measurePage');
    const id = createHash('sha256').update(device).update(frozen.html).digest('hex');
    const assets = [...new Set([...frozen.assets, ...tiles.map(({ picture }) => picture)])];
    return { ...frozen, id, source, device, assets, page, tiles };
  });
}
