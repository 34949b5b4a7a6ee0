import { nativeImage } from 'electron';
import { describePage } from '../../core/distance/describe-page';
import type { Design } from '../../core/distance/design';
import type { AssetPath, Snapshot } from '../../core/page/snapshot';
import { withTiles } from '../browser/with-tiles';
import type { Context } from '../context';

const THUMBNAIL_WIDTH = { desktop: 480, phone: 240 };
const THUMBNAIL_ASPECT = { desktop: 4 / 3, phone: 1 / 2 };

/** Puts a captured page in the gallery, or brings it up to date there. */
export async function addDesign(
  context: Context,
  page: Snapshot,
  { tags = [], starter = null }: Partial<Pick<Design, 'tags' | 'starter'>> = {},
): Promise<number> {
  const snapshot = await withTiles(context, page);
  const { id, source, url, device, metadata } = snapshot;
  const [thumbnail] = await Promise.all([
    thumbnailOf(context, snapshot),
    context.library.write('saveSnapshot', snapshot),
  ]);
  return context.library.write('saveDesign', {
    ...describePage(snapshot.page),
    ...{ snapshotId: id, source, url, device, title: metadata.title || source, tags, starter, thumbnail },
  });
}

async function thumbnailOf({ assets }: Context, { tiles, device }: Snapshot): Promise<AssetPath> {
  const top = nativeImage.createFromBuffer(await assets.read(tiles[0]!.picture));
  const { width, height } = top.getSize();
  const crop = { x: 0, y: 0, width, height: Math.min(height, Math.round(width / THUMBNAIL_ASPECT[device])) };
  return assets.put(top.crop(crop).resize({ width: THUMBNAIL_WIDTH[device] }).toJPEG(85), 'jpg');
}
