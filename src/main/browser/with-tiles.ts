import { type Snapshot, VIEWPORTS } from '../../core/page/snapshot';
import type { Context } from '../context';
import { withFrozenPage } from './frozen-page';
import { takeTiles } from './tiles';

/** The snapshot with its screenshot, which is taken now if the capture left it out. */
export async function withTiles(context: Context, snapshot: Snapshot): Promise<Snapshot> {
  if (snapshot.tiles.length) return snapshot;
  const { html, device, page } = snapshot;
  const size = { width: VIEWPORTS[device].width, height: page.height };
  const tiles = await withFrozenPage(context, html, { device }, (tab) => takeTiles(context.assets, tab, size));
  return { ...snapshot, tiles, assets: [...snapshot.assets, ...tiles.map(({ picture }) => picture)] };
}
