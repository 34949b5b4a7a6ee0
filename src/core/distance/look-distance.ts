import { converter, formatHex } from 'culori';
import { toCulori } from '../page/culori-color';
import type { Rgba, Style } from '../page/page';
import { type Look, typefaceOf } from './look';
import { toByte } from './outline';

/** A look as bytes: those of each trait in turn. */
export type Swatch = Uint8Array;

/** A trait differs by the sum of its bytes' differences, up to its weight, which it reaches at `span`. */
interface Trait {
  weight: number;
  span: number;
  size: number;
  read: (look: Look) => number[];
}

const toOklab = converter('oklab');

function colorBytes(color: Rgba): number[] {
  const { l, a, b } = toOklab(toCulori(color));
  return [toByte(l), toByte(0.5 + 1.5 * a), toByte(0.5 + 1.5 * b)];
}

const color = (weight: number, pick: (look: Look) => Rgba): Trait => ({
  weight,
  span: 130,
  size: 3,
  read: (look) => colorBytes(pick(look)),
});

const measure = (weight: number, low: number, high: number, pick: (look: Look) => number): Trait => ({
  weight,
  span: 160,
  size: 1,
  read: (look) => [toByte((pick(look) - low) / (high - low))],
});

/** The same, or not. */
const name = (weight: number, pick: (look: Look) => string): Trait => ({
  weight,
  span: 1,
  size: 2,
  read(look) {
    const hash = [...pick(look).toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
    return [hash >> 8, hash & 255];
  },
});

function genreOf({ fontFamily }: Style): string {
  if (/mono|courier/i.test(fontFamily)) return 'monospace';
  return /serif|times|georgia/i.test(fontFamily) && !/sans/i.test(fontFamily) ? 'serif' : 'sans-serif';
}

// Stored swatches follow this order, so a change here needs a migration.
const TRAITS: readonly Trait[] = [
  color(4, ({ backdrops }) => backdrops[0]!),
  color(1, ({ backdrops }) => backdrops[1] ?? backdrops[0]!),
  color(1.5, ({ masthead }) => masthead),
  color(2.5, ({ accents, link }) => accents[0] ?? link),
  color(1, ({ link }) => link),
  color(1, ({ body }) => body.color),
  color(1, ({ heading }) => heading.color),
  name(1.5, ({ body }) => typefaceOf(body)),
  name(1, ({ heading }) => typefaceOf(heading)),
  name(1, ({ body }) => genreOf(body)),
  name(1, ({ heading }) => genreOf(heading)),
  measure(1, 11, 21, ({ body }) => body.fontSize),
  measure(1, 4, 6.6, ({ heading }) => Math.log2(heading.fontSize)),
  measure(0.5, 200, 900, ({ heading }) => heading.fontWeight),
  measure(1, 1.1, 2, ({ body }) => body.lineHeight / body.fontSize),
  measure(0.5, 0, 5, ({ radius }) => Math.sqrt(radius)),
  measure(0.5, 0, 0.4, ({ density }) => density),
];
const TOTAL_WEIGHT = TRAITS.reduce((total, { weight }) => total + weight, 0);

export const swatchOf = (look: Look): Swatch => Uint8Array.from(TRAITS.flatMap(({ read }) => read(look)));

/** From 0 for the same palette, type and spacing to 1 for nothing in common. */
export function lookDistance(a: Swatch, b: Swatch): number {
  let total = 0;
  let at = 0;
  for (const { weight, span, size } of TRAITS) {
    let difference = 0;
    for (const end = at + size; at < end; at++) difference += Math.abs(a[at]! - b[at]!);
    total += weight * Math.min(1, difference / span);
  }
  return total / TOTAL_WEIGHT;
}

const MAX_PALETTE = 6;
const MIN_PALETTE_STEP = 10;

/** The look's distinct colours, as hex. */
export function paletteOf({ backdrops, accents, heading, body, link }: Look): string[] {
  const palette: Rgba[] = [];
  for (const next of [...backdrops.slice(0, 3), ...accents.slice(0, 3), heading.color, body.color, link]) {
    const bytes = colorBytes(next);
    const stepTo = (other: Rgba): number => Math.hypot(...colorBytes(other).map((byte, at) => byte - bytes[at]!));
    if (palette.every((other) => stepTo(other) >= MIN_PALETTE_STEP)) palette.push(next);
  }
  return palette.slice(0, MAX_PALETTE).map((shown) => formatHex(toCulori(shown)));
}
