import { commonest, maxBy, sum } from '../collections';
import { area } from '../page/box';
import { styleAt } from '../page/nodes';
import type { Page, Rgba, Style } from '../page/page';

/** A page's colours, type and spacing, apart from where things are. */
export interface Look {
  /** The backdrops by area, the largest first. */
  backdrops: Rgba[];
  /** The backdrop at the top of the page. */
  masthead: Rgba;
  /** The strong colours, the most striking first. */
  accents: Rgba[];
  link: Rgba;
  body: Style;
  heading: Style;
  /** The usual corner radius of painted boxes, in pixels. */
  radius: number;
  /** The share of the page's first screen that text covers. */
  density: number;
}

const WHITE: Rgba = [255, 255, 255, 1];
const MIN_BACKDROP_SHARE = 0.02;
const MIN_ACCENT_CHROMA = 48;
const MASTHEAD_Y = 24;

type Weighed<T> = { value: T; weight: number };

export function lookOf(page: Page): Look {
  const fills = page.styles.map(fillOf);
  const areas = new Map<string, Weighed<Rgba>>();
  function paint(color: Rgba, pixels: number): void {
    const key = color.slice(0, 3).join();
    areas.set(key, { value: color, weight: (areas.get(key)?.weight ?? 0) + pixels });
  }

  const canvas = fillOf(styleAt(page, 0)) ?? fillOf(styleAt(page, page.body)) ?? WHITE;
  const behind: Rgba[] = [];
  const inLink: boolean[] = [];
  const texts: (Weighed<Style> & { isLink: boolean })[] = [];
  const radii: number[] = [];
  let masthead = canvas;
  let textArea = 0;
  paint(canvas, page.width * page.height);
  for (const node of page.nodes) {
    const outer = (behind[node.id] = behind[node.parent] ?? canvas);
    inLink[node.id] = inLink[node.parent] || (node.kind === 'element' && node.tag === 'a');
    if (node.visibility !== 'shown') continue;
    const { box } = node;
    if (node.kind === 'text') {
      texts.push({ value: styleAt(page, node.id), weight: node.text.trim().length, isLink: inLink[node.id]! });
      if (box.y < page.viewportHeight) textArea += area(box);
      continue;
    }
    const fill = fills[node.style];
    if (!fill) continue;
    behind[node.id] = fill;
    paint(outer, -area(box));
    paint(fill, area(box));
    if (box.y <= MASTHEAD_Y && box.y + box.height > MASTHEAD_Y && box.width > page.width / 2) masthead = fill;
    if (box.width < 0.9 * page.width) radii.push(parseFloat(page.styles[node.style]!.borderRadius));
  }

  const body = usualStyle(texts.filter(({ isLink }) => !isLink)) ?? usualStyle(texts) ?? styleAt(page, page.body);
  const link = usualStyle(texts.filter(({ isLink }) => isLink))?.color ?? body.color;
  const painted = [...areas.values()].filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const inked = texts.map(({ value, weight }) => ({ value: value.color, weight: weight * value.fontSize ** 2 }));
  const strong = [...painted, ...inked].filter(({ value }) => chromaOf(value) >= MIN_ACCENT_CHROMA);
  const accents = [...Map.groupBy(strong, ({ value }) => value.join()).values()]
    .map((uses) => ({ color: uses[0]!.value, pixels: sum(uses, ({ weight }) => weight) }))
    .map(({ color, pixels }) => ({ color, strength: Math.sqrt(pixels) * chromaOf(color) ** 2 }))
    .sort((a, b) => b.strength - a.strength);
  const least = MIN_BACKDROP_SHARE * page.width * page.height;
  return {
    backdrops: painted.filter(({ weight }, index) => index === 0 || weight >= least).map(({ value }) => value),
    masthead,
    accents: accents.map(({ color }) => color),
    link,
    body,
    heading: maxBy(texts, ({ value, weight }) => (weight > 3 ? value.fontSize : 0))?.value ?? body,
    radius: commonest(radii, (radius) => radius) || 0,
    density: textArea / (page.width * page.viewportHeight),
  };
}

/** The style in which most of the text is set, counting styles alike when their type and colour are. */
function usualStyle(texts: Weighed<Style>[]): Style | undefined {
  const groups = Map.groupBy(texts, ({ value }) => `${value.fontSize} ${value.fontFamily} ${value.color.join()}`);
  return maxBy(groups.values(), (group) => sum(group, ({ weight }) => weight))?.[0]!.value;
}

/** A box's colour: its gradient's first opaque stop, or its background. */
function fillOf({ backgroundColor, backgroundImage }: Style): Rgba | undefined {
  const stop = /^linear-gradient\(.*?rgb\((\d+), (\d+), (\d+)\)/.exec(backgroundImage);
  if (stop) return [Number(stop[1]), Number(stop[2]), Number(stop[3]), 1];
  return backgroundColor[3] > 0.5 ? backgroundColor : undefined;
}

const chromaOf = ([red, green, blue]: Rgba): number => Math.max(red, green, blue) - Math.min(red, green, blue);

const SYSTEM_FAMILIES = /^(-apple-system|system-ui|ui-sans-serif|blinkmacsystemfont)$/i;

/** The first family that a style asks for. */
export function typefaceOf({ fontFamily }: Style): string {
  const name = fontFamily.split(',')[0]!.replace(/["']/g, '').trim();
  return SYSTEM_FAMILIES.test(name) ? 'System' : name;
}
