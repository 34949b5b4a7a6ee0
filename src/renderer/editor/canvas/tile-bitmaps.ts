import type { AssetPath } from '../../../core/page/snapshot';

/** Widths at which tiles are decoded, so that no frame scales one down by more than half. */
const WIDTHS = [80, 160, 320, 640, 1280, 2560];
const MAX_KEPT_PIXELS = 40e6;

/** By picture and width, the last used last. Null while it is being decoded. */
const bitmaps = new Map<string, ImageBitmap | null>();

/** The best bitmap at hand for drawing a tile `width` device pixels wide. `onLoad` tells of a better one. */
export function bitmapOf(
  picture: AssetPath,
  width: number,
  fullWidth: number,
  onLoad: () => void,
): ImageBitmap | undefined {
  const wanted = WIDTHS.find((candidate) => candidate >= Math.min(width, fullWidth)) ?? WIDTHS.at(-1)!;
  const key = picture + wanted;
  const bitmap = bitmaps.get(key);
  bitmaps.delete(key);
  bitmaps.set(key, bitmap ?? null);
  if (bitmap === undefined) void decode(key, picture, wanted).then(onLoad);
  return bitmap ?? WIDTHS.map((other) => bitmaps.get(picture + other)).findLast(Boolean) ?? undefined;
}

async function decode(key: string, picture: AssetPath, resizeWidth: number): Promise<void> {
  // From a blob, decoding and scaling both happen off the main thread.
  const blob = await (await fetch(picture)).blob();
  bitmaps.set(key, await createImageBitmap(blob, { resizeWidth, resizeQuality: 'high' }));
  let pixels = 0;
  for (const [other, bitmap] of [...bitmaps].reverse()) {
    pixels += bitmap ? bitmap.width * bitmap.height : 0;
    if (!bitmap || pixels <= MAX_KEPT_PIXELS) continue;
    bitmaps.delete(other);
    bitmap.close();
  }
}
