import { blend, cssColor, isVivid, WHITE } from '../../brand/contrast';
import { isDark, lightnessOf } from '../../page/backdrop';
import { lineageOf, styleAt, textsIn } from '../../page/nodes';
import type { Page, Rgba, Style, TextNode } from '../../page/page';
import { pathOf, regionAt } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { typeOf } from './declarations';
import { type Exemplar, Picker } from './exemplars';

const [SMALLEST_TEXT, LARGEST_TEXT] = [12, 26]; // Pixels.
const SHORTEST_PARAGRAPH = 20; // Words.

const [SMALL_HEADING, LARGEST_HEADING] = [28, 36];
// Differences in lightness, from 0 to 1.
const FAINT = 0.33; // Will do for a caption, and not for a text.
const CLEAR = 0.45;
const NEAR_BLACK: Rgba = [33, 33, 33, 1];

/** CSS for each kind of text. */
export type Types = Record<'text' | 'card' | 'title' | 'heading' | 'line' | 'small' | 'link', string>;

const isPlain = ({ leaf, style }: Exemplar): boolean =>
  /^(text|prose|quote)$/.test(leaf.role) && style.fontSize <= LARGEST_TEXT && style.textTransform !== 'uppercase';
const isHeading = ({ leaf }: Exemplar): boolean => leaf.role === 'heading';

/** The layout's type for one place. `titles` are those of its sections. */
export function typesFor(layout: RegionTree, titles: Region[], picker: Picker): Types {
  const found = bodyOf(picker);
  // A design whose only texts are bylines in italics keeps its running type on the body.
  const body = found?.style.italic && found.leaf.wordCount < SHORTEST_PARAGRAPH ? undefined : found;
  const base = body?.style ?? styleAt(layout.page, layout.page.body);
  const set = setterFor(picker);
  const title = titleFor(picker, titles, base);
  const strong = title?.style ?? { ...base, fontWeight: 700, fontSize: 1.8 * base.fontSize };
  const titleSize = title?.style.fontSize;
  const largest = Math.min(
    Math.max(1.75 * base.fontSize, SMALL_HEADING, 0.78 * (titleSize ?? 0)),
    LARGEST_HEADING,
    (titleSize ?? Infinity) - 1,
  );
  const standsApart = ({ fontSize, fontWeight, fontFamily }: Style): boolean =>
    fontSize >= 0.9 * base.fontSize &&
    (fontWeight >= 600 || fontSize >= 1.15 * base.fontSize || fontFamily !== base.fontFamily);
  const heading =
    picker.pick((each) => each.section === picker.section && headsColumn(layout, each)) ??
    picker.pick((each) => isHeading(each) && each.style.fontSize <= largest && standsApart(each.style));
  const link = picker.pick(
    (each) => each.leaf.role === 'link' && Math.abs(each.style.fontSize - base.fontSize) <= 4 && picker.fits(each),
    // In running text a link has to look like one.
    ({ style, section }) =>
      section.zone === 'main' && style.textTransform !== 'uppercase' && (style.underline || isVivid(style.color))
        ? 10
        : 1,
  );
  const small = picker.pick((each) => each.leaf.role === 'meta' && picker.fits(each));
  const line = picker.pick(
    (each) =>
      isPlain(each) &&
      picker.fits(each) &&
      each.section.zone === picker.section?.zone &&
      regionAt(layout, each.leaf.parent).repeat,
  );
  const card = picker.pick(
    (each) =>
      isPlain(each) &&
      picker.fits(each) &&
      !each.style.italic &&
      each.leaf.wordCount > 5 &&
      each.style.fontSize <= base.fontSize &&
      pathOf(layout, each.leaf.id).some(({ role }) => role === 'item'),
  );
  const text = set(body, base);
  return {
    text,
    title: set(title, strong),
    heading: set(
      heading,
      strong.fontSize <= largest + 1 ? strong : { ...strong, fontSize: Math.round(1.25 * base.fontSize) },
    ),
    card: card ? set(card, base) : text,
    line: line ? set(line, base) : text,
    small: small ? set(small, base) : text,
    link: `${link ? set(link, base) : text};text-decoration:${!link || link.style.underline ? 'underline' : 'none'}`,
  };
}

/** The heading of one of a footer's lists, however quietly it is set. The footer's other headings may be a name. */
const headsColumn = (layout: RegionTree, each: Exemplar): boolean =>
  isHeading(each) && each.section.zone === 'footer' && pathOf(layout, each.leaf.id).some(({ role }) => role === 'item');

function bodyOf(picker: Picker): Exemplar | undefined {
  const isStressed = ({ italic, textTransform, fontWeight }: Style): boolean =>
    italic || textTransform !== 'none' || fontWeight >= 600;
  return (
    picker.pick(
      (each) => isPlain(each) && each.style.fontSize >= SMALLEST_TEXT,
      ({ leaf, style }) => Math.sqrt(leaf.wordCount) / (isStressed(style) ? 20 : 1),
    ) ??
    picker.pick(
      ({ leaf, style }) => leaf.role !== 'button' && style.textTransform !== 'uppercase' && style.fontSize <= 20,
    )
  );
}

/** A section's title, or else a large heading. The hero's is the last resort. */
function titleFor(picker: Picker, titles: Region[], { fontSize }: Style): Exemplar | undefined {
  const isTitle = ({ leaf }: Exemplar): boolean => titles.includes(leaf);
  return (
    picker.pick((each) => isTitle(each) && each.section.role !== 'hero' && each.style.fontSize > 1.2 * fontSize) ??
    picker.pick(
      (each) => isHeading(each) && each.section.role === 'section' && each.style.fontSize >= 1.6 * fontSize,
    ) ??
    picker.pick(isTitle) ??
    picker.pick(isHeading)
  );
}

/** Sets an exemplar's type, or a stand-in's. Type from another backdrop keeps its colour only if that still stands out. */
function setterFor(picker: Picker): (exemplar: Exemplar | undefined, standIn: Style) => string {
  const { backdrop } = picker;
  const lightness = lightnessOf(backdrop);
  const contrastOf = ({ color }: Style): number => Math.abs(lightnessOf(blend(color, backdrop)) - lightness);
  const neighbour = picker.pick(
    (each) => picker.fits(each) && each.leaf.role !== 'button' && contrastOf(each.style) > FAINT,
  );
  const ink = neighbour?.style.color ?? (isDark(backdrop) ? WHITE : NEAR_BLACK);
  const headingInk = picker.pick((each) => picker.fits(each) && isHeading(each))?.style.color ?? ink;
  const isHero = picker.section?.role === 'hero' && neighbour?.section === picker.section;
  const leastAtHome = lightness < 0.3 ? FAINT : 0;
  return (exemplar, standIn) => {
    const style = exemplar?.style ?? standIn;
    // Its own section knows best what shows there: an overlay may hide the backdrop that was measured.
    const isOpposite = isHero && exemplar?.section !== picker.section && isDark(style.color) !== isDark(ink);
    if (!isOpposite && contrastOf(style) > (exemplar && picker.fits(exemplar) ? leastAtHome : CLEAR))
      return typeOf(style);
    return typeOf({ ...style, color: exemplar && isHeading(exemplar) ? headingInk : ink });
  };
}

/** CSS for a link within a sentence: as the layout sets one on such a backdrop, or else in the sentence's own colour. */
export function inlineLinkFor(page: Page, picker: Picker): string {
  const linkIn = ({ leaf }: Exemplar): TextNode | undefined =>
    textsIn(page, leaf.nodes).find(
      ({ id }) =>
        id !== leaf.core &&
        lineageOf(page, id)
          .slice(0, 2)
          .some(({ link }) => link),
    );
  const exemplar = picker.pick((each) => isPlain(each) && picker.fits(each) && !!linkIn(each));
  const style = exemplar && styleAt(page, linkIn(exemplar)!.id);
  if (!style || String(style.color) === String(exemplar.style.color)) return 'color:inherit;text-decoration:underline';
  return `color:${cssColor(style.color)};font-weight:${style.fontWeight};text-decoration:${style.underline ? 'underline' : 'none'}`;
}
