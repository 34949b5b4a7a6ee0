import type { AtRule, Root } from 'postcss';
import { type Recolor, recolorValue } from '../../core/brand/recolor-css';
import type { AssetPath } from '../../core/page/snapshot';
import { assetsIn, attributeOf, rewriteMarkup, styleElement } from '../export/markup';
import { cleanSheet } from './clean-sheet';
import { type SheetFilter, writePruned, writeSheet } from './write-sheet';

/** Tells the draft's own `<style>` elements from those that finishing adds. */
export const SHEET_ATTRIBUTE = 'data-bs-sheet';

const MAX_CACHED_SHEETS = 24; // An edit in the studio finishes the same layout again, and parsing is the slow part.
const parsed = new Map<string, Root>();

function sheetOf(css: string): Root {
  const root = parsed.get(css) ?? cleanSheet(css);
  parsed.delete(css);
  parsed.set(css, root);
  if (parsed.size > MAX_CACHED_SHEETS) parsed.delete(parsed.keys().next().value!);
  return root;
}

const isFace = (rule: AtRule): boolean => rule.name.toLowerCase() === 'font-face';

function familyOf(face: AtRule): string {
  const family = face.nodes?.find((node) => node.type === 'decl' && node.prop.toLowerCase() === 'font-family');
  return family?.type === 'decl' ? family.value.replace(/["']/g, '').trim() : '';
}

/** The `@font-face` rules of a page whose CSS is inline, for the families that a `font-family` list names. */
export function fontFacesOf(html: string, families: string): string {
  const wanted = new Set(
    families
      .toLowerCase()
      .split(',')
      .map((family) => family.replace(/["']/g, '').trim()),
  );
  let faces = '';
  rewriteMarkup(html, {
    style: (css) => {
      sheetOf(css).walkAtRules((rule) => {
        if (isFace(rule) && wanted.has(familyOf(rule).toLowerCase())) faces += `${rule}\n`;
      });
      return '';
    },
  });
  return faces;
}

/** A draft's CSS on its way through finishing: whole while the page is checked, and pruned when it is done. */
export class PageStyles {
  /** The draft with its CSS cleaned. */
  readonly html: string;
  readonly selectors: string[];
  private readonly sheets: { root: Root; media?: string }[] = [];
  private readonly value: SheetFilter['value'];

  constructor(
    draft: string,
    private readonly widen: (selector: string) => string,
    recolor?: Recolor,
  ) {
    const selectors = new Set<string>();
    const selector = (own: string): string => {
      selectors.add(own);
      return widen(own);
    };
    this.value = recolor && (({ prop, value }) => recolorValue(prop, value, recolor));
    this.html = rewriteMarkup(draft, {
      style: (css, openingTag) => {
        const sheet = { root: sheetOf(css), media: attributeOf(openingTag, 'media') };
        this.sheets.push(sheet);
        const cleaned = inMedia(writeSheet(sheet.root, { selector, value: this.value }), sheet.media);
        return styleElement(cleaned, `<style ${SHEET_ATTRIBUTE}="${this.sheets.length - 1}">`);
      },
    });
    this.selectors = [...selectors];
  }

  /** Puts what can apply, then what finishing added, into one `<style>`. Also tells the families that stayed. */
  prune(
    finished: string,
    matching: Set<string>,
    fontFiles: Set<AssetPath>,
  ): { html: string; faces: Map<AssetPath, string> } {
    const faces = new Map<AssetPath, string>();
    const atRule = (rule: AtRule): boolean => {
      if (!isFace(rule)) return true;
      const [file] = assetsIn(rule.toString());
      if (file && fontFiles.has(file)) faces.set(file, familyOf(rule));
      return file ? fontFiles.has(file) : /src\s*:/.test(rule.toString());
    };
    const selector = (own: string): string | undefined => (matching.has(own) ? this.widen(own) : undefined);
    const sheets = this.sheets.filter((_, index) => finished.includes(`<style ${SHEET_ATTRIBUTE}="${index}">`));
    const texts = writePruned(
      sheets.map(({ root }) => root),
      { selector, atRule, value: this.value },
      finished,
    );
    let added = '';
    const bare = rewriteMarkup(finished, {
      style: (css) => {
        added += css;
        return '';
      },
    });
    const css = texts.map((text, index) => inMedia(text, sheets[index]!.media)).join('') + added;
    return { html: bare.replace('</head>', (end) => styleElement(css) + end), faces };
  }
}

const inMedia = (css: string, media?: string): string =>
  css && media && media !== 'all' ? `@media ${media.replaceAll('&gt;', '>').replaceAll('&lt;', '<')}{${css}}\n` : css;
