import type { AssetPath } from '../../../core/page/snapshot';
import { decodePicture } from '../../controls/decode-picture';
import { reportError } from '../../shell/toasts';

/** Widths at which tiles are decoded, so that no still frame scales one down by more than half. */
const WIDTHS = [80, 160, 320, 640, 1280, 2560];
const MAX_KEPT_PIXELS = 40e6;

/** By picture and width, the last used last. A promise while it is being decoded. */
const bitmaps = new Map<string, ImageBitmap | Promise<boolean>>();
let lastDecode: Promise<unknown> = Promise.resolve();

interface Need {
  /** The device pixels that the tile will be drawn across, or its own width if that is less. */
  width: number;
  /** Any bitmap at hand will do, since the size is about to change again. */
  isPassing?: boolean;
  /** Tells of a better bitmap. */
  onLoad: () => void;
}

/** The best bitmap at hand for drawing a tile. */
export function bitmapOf(picture: AssetPath, { width, isPassing, onLoad }: Need): ImageBitmap | undefined {
  const wanted = WIDTHS.find((candidate) => candidate >= width) ?? WIDTHS.at(-1)!;
  const known = WIDTHS.map((other) => picture + other).filter((key) => bitmaps.has(key));
  const key = (isPassing && !bitmaps.has(picture + wanted) && known.at(-1)) || picture + wanted;
  const bitmap = bitmaps.get(key) ?? decodeInTurn(key, picture, wanted);
  bitmaps.delete(key);
  bitmaps.set(key, bitmap);
  if (bitmap instanceof ImageBitmap) return bitmap;
  void bitmap.then((isDecoded) => isDecoded && onLoad());
  return known.map((other) => bitmaps.get(other)).findLast((other) => other instanceof ImageBitmap);
}

/** One at a time, which leaves a core for drawing. */
function decodeInTurn(key: string, picture: AssetPath, resizeWidth: number): Promise<boolean> {
  const decoded = lastDecode
    .then(() => decode(key, picture, resizeWidth))
    .then(
      () => true,
      (error: unknown) => (reportError(error), false),
    );
  lastDecode = decoded;
  return decoded;
}

async function decode(key: string, picture: AssetPath, resizeWidth: number): Promise<void> {
  bitmaps.set(key, await decodePicture(picture, resizeWidth));
  let pixels = 0;
  for (const [other, bitmap] of [...bitmaps].reverse()) {
    if (!(bitmap instanceof ImageBitmap)) continue;
    pixels += bitmap.width * bitmap.height;
    if (pixels <= MAX_KEPT_PIXELS) continue;
    bitmaps.delete(other);
    bitmap.close();
  }
}
