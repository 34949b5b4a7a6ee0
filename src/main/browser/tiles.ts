import type { Tile } from '../../core/page/snapshot';
import type { AssetStore } from '../library/assets';
import { takePicture } from './page-picture';
import type { Tab } from './tab';

/** Small enough for any graphics card's textures, and large enough that most pages need one or two. */
const TILE_HEIGHT_PX = 4096;

/** Stores a screenshot of the whole page, in strips. */
export async function takeTiles(
  assets: AssetStore,
  tab: Tab,
  size: { width: number; height: number },
): Promise<Tile[]> {
  const tiles: Tile[] = [];
  for (let y = 0; y < size.height; y += TILE_HEIGHT_PX) {
    const height = Math.min(TILE_HEIGHT_PX, Math.ceil(size.height - y));
    const bytes = await takePicture(tab, { clip: { x: 0, y, width: size.width, height }, jpegQuality: 88 });
    tiles.push({ y, height, picture: await assets.put(bytes, 'jpg') });
  }
  return tiles;
}
