import { createHash } from 'node:crypto';
import type { Page } from '../../core/page/page';
import { VIEWPORTS, type Device, type Snapshot } from '../../core/page/snapshot';
import { withFrozenPage } from '../browser/frozen-page';
import { takeTiles } from '../browser/tiles';
import type { Context } from '../context';
import { emptyPage } from './failures';
import type { FrozenPage } from './freeze-page';

interface SnapshotOptions {
  source: string;
  device: Device;
  screenshot: boolean;
  signal: AbortSignal;
}

/** Serves a frozen page back and measures that, since a DOM built by script may parse differently. */
export function snapshotOf(
  context: Context,
  frozen: FrozenPage,
  { source, device, screenshot, signal }: SnapshotOptions,
): Promise<Snapshot> {
  return withFrozenPage(context, frozen.html, { device, signal }, async (tab) => {
    // Measuring opens menus and slides, so the picture comes first.
    const size = { width: VIEWPORTS[device].width, height: await tab.run('documentHeight') };
    const tiles = screenshot ? await takeTiles(context.assets, tab, size) : [];
    const page = await tab.run('measurePage');
    if (isEmpty(page)) throw emptyPage(source.trim());
    const id = createHash('sha256').update(device).update(frozen.html).digest('hex');
    const assets = [...new Set([...frozen.assets, ...tiles.map(({ picture }) => picture)])];
    return { ...frozen, id, source, device, assets, page, tiles };
  });
}

function isEmpty({ nodes, body }: Page): boolean {
  return !nodes.slice(body).some((node) => {
    if (node.visibility === 'hidden') return false;
    return node.kind === 'text' ? node.text.trim() : node.graphic || /^(iframe|video|input)$/.test(node.tag);
  });
}
