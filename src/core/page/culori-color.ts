import type { Rgb } from 'culori';
import type { Rgba } from './page';

/** A colour as culori takes it, without its alpha. */
export const toCulori = ([red, green, blue]: Rgba): Rgb => ({
  mode: 'rgb',
  r: red / 255,
  g: green / 255,
  b: blue / 255,
});
