import type { Rgba } from '../../core/page/page';

/** A picture, blurred to about the scale at which it helps or hinders reading. */
export interface Swatch {
  width: number;
  height: number;
  /** The colours of the parts that are drawn. */
  inks: Rgba[];
  isCutOut: boolean;
  /** Both coordinates run from 0 to 1. */
  colorAt(across: number, down: number): Rgba;
}

const SIZE = 20;
const swatches = new Map<string, Promise<Swatch | undefined>>();

/** Undefined for a picture that does not load. */
export function loadSwatch(url: string): Promise<Swatch | undefined> {
  if (!swatches.has(url)) swatches.set(url, readSwatch(url));
  return swatches.get(url)!;
}

async function readSwatch(url: string): Promise<Swatch | undefined> {
  const image = new Image();
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle, src: url }));
  if (!image.naturalWidth) return undefined;
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, SIZE, SIZE);
  const { data } = context.getImageData(0, 0, SIZE, SIZE);
  const cell = (share: number): number => Math.min(SIZE - 1, Math.floor(share * SIZE));
  const cells = Array.from({ length: SIZE * SIZE }, (_, at): Rgba => [
    data[4 * at]!,
    data[4 * at + 1]!,
    data[4 * at + 2]!,
    data[4 * at + 3]! / 255,
  ]);
  return {
    width: image.naturalWidth,
    height: image.naturalHeight,
    inks: cells.filter((color) => color[3] > 0.25).map(([red, green, blue]) => [red, green, blue, 1]),
    isCutOut: cells.filter((color) => color[3] < 0.9).length > 0.08 * cells.length,
    colorAt: (across, down) => cells[cell(down) * SIZE + cell(across)]!,
  };
}
