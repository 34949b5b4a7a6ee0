import { blend, WHITE } from '../brand/contrast';
import { right } from '../page/box';
import type { ElementNode, Page, Rgba, Style } from '../page/page';

/** One way in which a page sets text. */
export interface Setting {
  style: Style;
  /** From the colours of its ancestors alone. */
  backdrop: Rgba;
  element: ElementNode;
  characters: number;
}

/** What the layout itself does, which a check holds the draft to and a repair chooses from. */
export interface HouseStyle {
  /** The least distance of text from the sides of the page. */
  margin: number;
  /** The most used first. */
  inks: { color: Rgba; backdrop: Rgba }[];
  fontSizes: number[];
}

export function textSettings(page: Page): Setting[] {
  const backdrops: Rgba[] = [];
  const settings: Setting[] = [];
  for (const node of page.nodes) {
    const outer = backdrops[node.parent] ?? WHITE;
    if (node.kind === 'element') {
      backdrops[node.id] = blend(page.styles[node.style]!.backgroundColor, outer);
    } else if (node.visibility === 'shown') {
      const element = page.nodes[node.parent] as ElementNode;
      const characters = node.text.trim().length;
      if (!element.graphic || element.graphic.source === 'background') {
        settings.push({ style: page.styles[element.style]!, backdrop: outer, element, characters });
      }
    }
  }
  return settings;
}

/** The groups of settings with one key, the one with most text first. */
export function byUse(settings: Setting[], keyOf: (setting: Setting) => string): Setting[][] {
  const use = (group: Setting[]): number => group.reduce((sum, { characters }) => sum + Math.sqrt(characters), 0);
  return [...Map.groupBy(settings, keyOf).values()].sort((a, b) => use(b) - use(a));
}

export function houseStyleOf(page: Page): HouseStyle {
  const settings = textSettings(page);
  const margin = page.nodes
    .filter((node) => node.kind === 'text' && node.visibility === 'shown')
    .reduce((least, { box }) => Math.min(least, box.x, page.width - right(box)), page.width / 4);
  return {
    margin: Math.max(0, margin),
    inks: byUse(settings, ({ style, backdrop }) => `${style.color} ${backdrop}`).map(([first]) => ({
      color: first!.style.color,
      backdrop: first!.backdrop,
    })),
    fontSizes: [...new Set(settings.map(({ style }) => style.fontSize))].sort((a, b) => b - a),
  };
}
