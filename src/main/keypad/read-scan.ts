import { nativeImage } from 'electron';
import type { Scan } from '../../core/keypad/refinements';
import { type Snapshot, VIEWPORTS } from '../../core/page/snapshot';
import type { Context } from '../context';

export async function readScan({ assets }: Context, { tiles, device }: Snapshot): Promise<Scan> {
  const { width } = VIEWPORTS[device];
  const height = tiles.at(-1)!.y + tiles.at(-1)!.height;
  const brightness = new Uint8Array(width * height);
  for (const tile of tiles) {
    const pixels = nativeImage.createFromBuffer(await assets.read(tile.picture)).toBitmap();
    // Red and blue count alike, so their order, which differs between systems, does not matter.
    for (let from = 0, to = tile.y * width; from < pixels.length; from += 4, to++) {
      brightness[to] = (pixels[from]! + 2 * pixels[from + 1]! + pixels[from + 2]!) >> 2;
    }
  }
  return { width, height, brightness };
}
