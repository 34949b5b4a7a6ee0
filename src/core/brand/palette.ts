import { clampChroma, converter, type Oklch } from 'culori';
import { area } from '../page/box';
import { toCulori } from '../page/culori-color';
import type { Page, Rgba } from '../page/page';
import { isVivid } from './contrast';

const SAME_HUE_DEGREES = 28;
const MIN_CHROMA = 0.012; // Pale tints of an accent have little, and have to follow it.
const MIN_ACCENT_SHARE = 0.12;
const MAX_ACCENTS = 3;
const SHADE_REACH = 0.3; // A shade this much lighter or darker than the accent keeps its own lightness.

const toOklch = converter('oklch');
const toRgb = converter('rgb');
const oklchOf = (color: Rgba): Oklch => toOklch(toCulori(color));
const hueGap = (a: Oklch, b: Oklch): number => Math.abs((((a.h ?? 0) - (b.h ?? 0) + 540) % 360) - 180);

/** A page's accent colours, one for each hue, the most used first. */
export function accentsOf({ nodes, styles }: Page): Rgba[] {
  const uses = new Map<string, { color: Rgba; use: number }>();
  const count = (color: Rgba, use: number): void => {
    if (!isVivid(color) || color[3] < 0.5) return;
    const opaque: Rgba = [color[0], color[1], color[2], 1];
    uses.set(`${opaque}`, { color: opaque, use: use + (uses.get(`${opaque}`)?.use ?? 0) });
  };
  let codeEnd = -1; // The colours of highlighted code say nothing of a brand.
  for (const node of nodes) {
    if (node.kind !== 'element' || node.visibility !== 'shown' || node.id <= codeEnd) continue;
    if (node.tag === 'pre' || node.tag === 'code') {
      codeEnd = node.end;
      continue;
    }
    const style = styles[node.style]!;
    const size = Math.sqrt(area(node.box));
    count(style.backgroundColor, size);
    for (const [, red, green, blue] of style.backgroundImage.matchAll(/rgb\((\d+), (\d+), (\d+)\)/g)) {
      count([Number(red), Number(green), Number(blue), 1], size / 2);
    }
    if (node.graphic?.monochrome) count(node.graphic.color, size / 2);
    for (const child of node.children.map((id) => nodes[id]!)) {
      if (child.kind === 'text' && child.visibility === 'shown') count(style.color, Math.sqrt(area(child.box)) / 2);
    }
  }
  const families: { color: Rgba; use: number }[] = [];
  for (const { color, use } of [...uses.values()].sort((a, b) => b.use - a.use)) {
    const family = families.find((other) => hueGap(oklchOf(other.color), oklchOf(color)) < SAME_HUE_DEGREES);
    if (family) family.use += use;
    else families.push({ color, use });
  }
  families.sort((a, b) => b.use - a.use);
  return families
    .filter(({ use }) => use >= MIN_ACCENT_SHARE * families[0]!.use)
    .slice(0, MAX_ACCENTS)
    .map(({ color }) => color);
}

/** Gives each of the layout's accents way to the brand's of the same rank. Tints and shades follow; greys stay. */
export function recoloring(layoutAccents: Rgba[], brandAccents: Rgba[]): (color: Rgba) => Rgba | undefined {
  const swaps = layoutAccents.map((accent, rank) => ({
    from: oklchOf(accent),
    to: oklchOf(brandAccents[rank] ?? brandAccents[0]!),
  }));
  return (color) => {
    const own = oklchOf(color);
    const swap = swaps.toSorted((a, b) => hueGap(a.from, own) - hueGap(b.from, own))[0];
    if (!swap || own.c < MIN_CHROMA || hueGap(swap.from, own) > SAME_HUE_DEGREES) return undefined;
    const { from, to } = swap;
    // A bluish grey is a neutral, however near its hue.
    if (own.l < 0.9 && own.c < 0.35 * from.c) return undefined;
    const nearness = Math.max(0, 1 - Math.abs(own.l - from.l) / SHADE_REACH);
    const l = Math.min(1, own.l + nearness * (to.l - from.l));
    const { r, g, b } = toRgb(clampChroma({ mode: 'oklch', l, c: (own.c * to.c) / from.c, h: to.h }, 'oklch'));
    const channel = (value: number): number => Math.round(255 * Math.min(1, Math.max(0, value)));
    return [channel(r), channel(g), channel(b), color[3]];
  };
}
