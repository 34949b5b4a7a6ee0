import { accentsOf, recoloring } from '../../core/brand/palette';
import { type Recolor, recolorValue } from '../../core/brand/recolor-css';
import type { Page } from '../../core/page/page';
import { MARKS } from '../../core/plan/marks';
import { rewriteMarkup } from '../export/markup';

/** Undefined when either page has no accent: a black and white brand has no colour to bring. */
export function brandColors(content: Page, layout: Page): Recolor | undefined {
  const [own, theirs] = [accentsOf(content), accentsOf(layout)];
  return own.length && theirs.length ? recoloring(theirs, own) : undefined;
}

/** The colours that a page sets in its tags: inline styles, and the paint of inline drawings. */
export function recolorTags(html: string, recolor: Recolor): string {
  const recolorAttribute = (_whole: string, name: string, value: string): string =>
    name === 'style'
      ? ` style="${value.replace(/(?<=^|;)\s*([\w-]+)\s*:([^;]*)/g, (_, property: string, own: string) => `${property}:${recolorValue(property, own, recolor)}`)}"`
      : ` ${name}="${recolorValue(name, value, recolor)}"`;
  return rewriteMarkup(html, {
    tag: (tag) =>
      tag.includes(MARKS.picture) ? tag : tag.replace(/ (style|fill|stroke|stop-color)="([^"]*)"/g, recolorAttribute),
  });
}
