import { ASSET_PATHS, type AssetPath } from '../../core/page/snapshot';
import { MARKS } from '../../core/plan/marks';
import { loadSwatch } from '../check/swatch';

const PARENS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const SELECTOR_PART = new RegExp(String.raw`\\.|\[(?:"[^"]*"|'[^']*'|[^\]])*\]|::?[\w-]+(?:${PARENS})?`, 'g');
const MIN_PHOTO_PX = 160;
const MIN_DRAWING_PX = 12;

/** Whether each selector could match in some state: hovered, checked, opened, or with its items in another order. */
export function canMatch(selectors: string[]): boolean[] {
  const classes = new Set([...document.querySelectorAll('[class]')].flatMap(({ classList }) => [...classList]));
  return selectors.map((selector) => {
    // Most of a framework's rules fall at their first class, with no search of the document.
    const first = /^\.([\w-]+)(?![\w\\\-\P{ASCII}])/u.exec(selector)?.[1];
    if (first && !classes.has(first) && document.compatMode === 'CSS1Compat') return false;
    const relaxed = selector.replace(SELECTOR_PART, (part) => {
      const isState = part === '[open]' || (part.startsWith(':') && !/^:(root$|(is|where)\([^:[]*$)/.test(part));
      return isState ? ':is(*)' : part;
    });
    return !CSS.supports(`selector(${relaxed})`) || !!document.querySelector(relaxed);
  });
}

/** The files of the faces that the page has asked for, at any width so far. */
export function usedFontFiles(): AssetPath[] {
  const keyOf = ({ family, weight, style, stretch, unicodeRange }: FontFace): string =>
    [family.replace(/["']/g, '').toLowerCase(), weight, style, stretch, unicodeRange].join();
  const used = new Set([...document.fonts].filter(({ status }) => status === 'loaded').map(keyOf));
  const filesIn = (rules: CSSRuleList): AssetPath[] =>
    [...rules].flatMap((rule) => {
      if (rule instanceof CSSGroupingRule && !(rule instanceof CSSStyleRule)) return filesIn(rule.cssRules);
      if (!(rule instanceof CSSFontFaceRule)) return [];
      const read = (name: string): string | undefined => rule.style.getPropertyValue(name) || undefined;
      const face = new FontFace((read('font-family') ?? '').replace(/["']/g, ''), 'local(none)', {
        weight: read('font-weight'),
        style: read('font-style'),
        stretch: read('font-stretch'),
        unicodeRange: read('unicode-range'),
      });
      return used.has(keyOf(face)) ? (read('src')?.match(ASSET_PATHS) ?? []) : [];
    });
  return [...document.styleSheets].flatMap((sheet) => filesIn(sheet.cssRules));
}

/** The inline drawings that are not the content's, each as an SVG file's text. */
export function borrowedDrawings(): string[] {
  const drawings = [...document.querySelectorAll('svg:not(svg *)')].filter(
    (svg) =>
      !svg.closest(`svg[${MARKS.picture}],[${MARKS.picture}]>svg`) &&
      svg.getBoundingClientRect().width >= MIN_DRAWING_PX,
  );
  return [...new Set(drawings.map((svg) => new XMLSerializer().serializeToString(svg)))];
}

export interface Photo {
  asset: AssetPath;
  width: number;
  height: number;
  /** Its mean grey, from 0 to 255. */
  tone: number;
}

/** Those of the pictures that are large and opaque, as a photo is and an icon or ornament is not. */
export async function findPhotos(assets: AssetPath[]): Promise<Photo[]> {
  const found = await Promise.all(
    assets.map(async (asset): Promise<Photo[]> => {
      const swatch = asset.endsWith('.svg') ? undefined : await loadSwatch(location.origin + asset);
      if (!swatch || swatch.isCutOut || Math.min(swatch.width, swatch.height) < MIN_PHOTO_PX) return [];
      const colors = swatch.inks;
      const tone = colors.reduce((sum, [red, green, blue]) => sum + 0.3 * red + 0.59 * green + 0.11 * blue, 0);
      return [{ asset, width: swatch.width, height: swatch.height, tone: Math.round(tone / colors.length) }];
    }),
  );
  return found.flat();
}
