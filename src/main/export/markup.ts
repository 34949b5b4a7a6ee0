import { ASSET_PATHS, type AssetPath } from '../../core/page/snapshot';
import { MARKS } from '../../core/plan/marks';

/** A `<style>` element with its text, or any other opening tag. Serialised HTML has `<` nowhere else but in quotes. */
const MARKUP = /(<style\b(?:"[^"]*"|[^">])*>)([\s\S]*?)<\/style>|<[a-z](?:"[^"]*"|[^">])*>/gi;
const ATTRIBUTE = /\s([^\s"=]+)(?:="([^"]*)")?/g;
const MARK_NAMES = new Set<string>(Object.values(MARKS));

export interface MarkupRewrites {
  tag?: (tag: string) => string;
  /** Returns what stands for the whole element. */
  style?: (css: string, openingTag: string) => string;
}

/** Rewrites the tags and styles of serialised HTML. The page's text is never touched, whatever it reads like. */
export function rewriteMarkup(html: string, { tag, style }: MarkupRewrites): string {
  return html.replace(MARKUP, (whole, openingTag: string | undefined, css: string) =>
    openingTag ? (style?.(css, openingTag) ?? whole) : (tag?.(whole) ?? whole),
  );
}

/** The attribute's value as it is written, with its character references. */
export function attributeOf(tag: string, name: string): string | undefined {
  return [...tag.matchAll(ATTRIBUTE)].find((match) => match[1] === name)?.[2];
}

/** The asset that a tag links as a stylesheet. */
export function stylesheetOf(tag: string): AssetPath | undefined {
  if (!/^<link\s/i.test(tag) || !/\bstylesheet\b/i.test(attributeOf(tag, 'rel') ?? '')) return undefined;
  return assetsIn(attributeOf(tag, 'href') ?? '')[0];
}

export function withoutMarks(html: string): string {
  return rewriteMarkup(html, {
    tag: (tag) => tag.replace(ATTRIBUTE, (attribute, name: string) => (MARK_NAMES.has(name) ? '' : attribute)),
  });
}

/** Every mention, in order. */
export function assetsIn(text: string): AssetPath[] {
  return text.match(ASSET_PATHS) ?? [];
}

/** The tags and styles of a page, without its text. */
export function markupOf(html: string): string[] {
  return html.match(MARKUP) ?? [];
}

/** In CSS `\/` is a slash, so this changes no meaning, and no string can end the element early. */
export function styleElement(css: string, openingTag = '<style>'): string {
  return `${openingTag}${css.replace(/<\/(style)/gi, '<\\/$1')}</style>`;
}
