import type { RegionTree } from '../segment/region';
import { censusOf, layoutDistance } from './layout-distance';
import { lookOf, typefaceOf } from './look';
import { lookDistance, paletteOf, type Swatch, swatchOf } from './look-distance';
import { type Outline, outlineOf } from './outline';

/** The few bytes of a design that are read for every ranking. */
export interface Sketch {
  swatch: Swatch;
  census: Uint8Array;
}

export interface Comparable extends Sketch {
  outline: Outline;
}

/** All that the gallery keeps in order to compare and to show a design. */
export interface Descriptor extends Comparable {
  palette: string[];
  /** That of the headings, then that of the text if it is another. */
  typefaces: string[];
}

/** From 0, where only the layout counts, to 1, where only the look does. */
export const DEFAULT_LOOK_SHARE = 0.5;

export function describeDesign(tree: RegionTree): Descriptor {
  const look = lookOf(tree.page);
  const outline = outlineOf(tree);
  const typefaces = [...new Set([typefaceOf(look.heading), typefaceOf(look.body)])];
  return { swatch: swatchOf(look), census: censusOf(outline), outline, palette: paletteOf(look), typefaces };
}

export const blend = (layout: number, look: number, lookShare: number): number =>
  (1 - lookShare) * layout + lookShare * look;

/** From 0 to 1; zero from a page to itself, and the same both ways. */
export function designDistance(a: Comparable, b: Comparable, lookShare = DEFAULT_LOOK_SHARE): number {
  const layout = lookShare < 1 ? layoutDistance(a.outline, b.outline) : 0;
  return blend(layout, lookDistance(a.swatch, b.swatch), lookShare);
}
