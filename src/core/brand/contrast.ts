import type { Rgba } from '../page/page';

export const WHITE: Rgba = [255, 255, 255, 1];
export const BLACK: Rgba = [0, 0, 0, 1];

function luminance([red, green, blue]: Rgba): number {
  const linear = (value: number): number => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** A colour as it looks on an opaque backdrop. */
export function blend(color: Rgba, backdrop: Rgba, opacity = 1): Rgba {
  const alpha = color[3] * opacity;
  const mix = (channel: 0 | 1 | 2): number => color[channel] * alpha + backdrop[channel] * (1 - alpha);
  return [mix(0), mix(1), mix(2), 1];
}

/** The WCAG 2 ratio, from 1 to 21. */
export function contrast(ink: Rgba, backdrop: Rgba): number {
  const [a, b] = [luminance(blend(ink, backdrop)) + 0.05, luminance(backdrop) + 0.05];
  return Math.max(a / b, b / a);
}

/** The largest difference in any channel. */
export const colorGap = (a: Rgba, b: Rgba): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

/** Far enough from grey to read as a colour. */
export const isVivid = ([red, green, blue]: Rgba): boolean =>
  Math.max(red, green, blue) - Math.min(red, green, blue) > 48;

/** The nearest shade or tint of a colour that reaches a contrast, or else black or white. */
export function withContrast(ink: Rgba, backdrop: Rgba, ratio: number): Rgba {
  const extreme = contrast(BLACK, backdrop) > contrast(WHITE, backdrop) ? BLACK : WHITE;
  const shades = Array.from({ length: 20 }, (_, step) => blend(extreme, ink, step / 20));
  return shades.find((shade) => contrast(shade, backdrop) >= ratio) ?? extreme;
}

export function cssColor([red, green, blue, alpha]: Rgba): string {
  const channels = [red, green, blue].map(Math.round).join(' ');
  return alpha < 1 ? `rgb(${channels} / ${alpha})` : `rgb(${channels})`;
}
