import { converter, parse } from 'culori';
import { toCulori } from '../page/culori-color';
import type { Rgba } from '../page/page';
import { cssColor } from './contrast';

export type Recolor = (color: Rgba) => Rgba | undefined;

const toRgb = converter('rgb');
const toHsl = converter('hsl');
const CHANNELS = String.raw`(\d{1,3})(\s*,\s*|\s+)(\d{1,3})(?:\s*,\s*|\s+)(\d{1,3})`;
const BARE_CHANNELS = new RegExp(`^${CHANNELS}$`);
const BARE_HSL = /^[\d.]+(deg)?[\s,]+[\d.]+%[\s,]+[\d.]+%$/;
const HUE_NAME = /-(h|hue)$/;
const OPEN_RGB = new RegExp(String.raw`(?<=rgba?\(\s*)${CHANNELS}(?=\s*[,/]\s*var\()`, 'g');
/** Addresses and strings come first, so that nothing inside them is taken for a colour. */
const TOKEN =
  /url\([^)]*\)|"[^"]*"|'[^']*'|#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|oklch|oklab|lab|lch)\([^()]*\)|(?<![\w-])[a-z]{3,}(?![\w(-])/gi;
const PAINTS = /^--|color$|^(background|border|outline|fill$|stroke$|text-decoration)|shadow$/;

/** A declaration's value with its colours changed. */
export function recolorValue(property: string, value: string, recolor: Recolor): string {
  if (!PAINTS.test(property)) return value;
  // Frameworks keep a colour as three bare numbers, so as to give it an opacity later.
  const channels = (whole: string, red: string, separator: string, green: string, blue: string): string =>
    recolor([Number(red), Number(green), Number(blue), 1])
      ?.slice(0, 3)
      .join(separator) ?? whole;
  if (property.startsWith('--') && BARE_CHANNELS.test(value)) return value.replace(BARE_CHANNELS, channels);
  if (property.startsWith('--') && (BARE_HSL.test(value) || (HUE_NAME.test(property) && /^[\d.]+(deg)?$/.test(value))))
    return recolorHsl(value, recolor);
  return value.replace(OPEN_RGB, channels).replace(TOKEN, (token) => {
    const parsed = /^[\da-f]+$/i.test(token) ? undefined : toRgb(parse(token.toLowerCase()));
    const changed = parsed && recolor([parsed.r * 255, parsed.g * 255, parsed.b * 255, parsed.alpha ?? 1]);
    return changed ? cssColor(changed) : token;
  });
}

/** A hue with its saturation and lightness, or a hue alone, from which a framework mixes its shades. */
function recolorHsl(value: string, recolor: Recolor): string {
  const [hue, saturation = 80, lightness = 45] = value.match(/[\d.]+/g)!.map(Number);
  const { r, g, b } = toRgb({ mode: 'hsl', h: hue, s: saturation / 100, l: lightness / 100 });
  const changed = recolor([255 * r, 255 * g, 255 * b, 1]);
  if (!changed) return value;
  const { h = 0, s, l } = toHsl(toCulori(changed));
  const numbers = [h, 100 * s, 100 * l];
  return value.replace(/[\d.]+/g, () => String(Math.round(numbers.shift()!)));
}
