import { commonest, maxBy, onceFor } from '../collections';
import { area, type Box, overlapY, union } from '../page/box';
import { countWords, elementAt, lineageOf, styleAt, textsIn } from '../page/nodes';
import type { Graphic, Hint, LinkKind, Page, Style } from '../page/page';
import { fieldsOf, isPicture, itemsOf } from '../segment/fields';
import { FIELD_HINTS } from '../segment/leaves';
import { leavesOf, partsOf, pathOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';

/** A region with all that features ask of it, seen within its scope: the page, a section or an item. */
export interface Subject {
  region: Region;
  tree: RegionTree;
  page: Page;
  /** The scope's box. */
  frame: Box;
  /** What it shows; for a text, the box of its lines. */
  ink: Box;
  leaves: Region[];
  style: Style;
  bodySize: number;
  depth: number;
  /** From 0 to 1 in the scope's reading order. */
  order: number;
  /** How many parts of its role come before it. */
  rank: number;
  /** The scope's most prominent heading. */
  title: Region | undefined;
  hints: ReadonlySet<Hint>;
  link: LinkKind | undefined;
  graphic: Graphic | undefined;
}

/** A section of either page. */
export type Section = Pick<Subject, 'tree' | 'page' | 'region'>;

const bodySizes = new WeakMap<Page, number>();

function bodySizeOf(page: Page): number {
  if (!bodySizes.has(page)) {
    const size = commonest(
      textsIn(page, [page.body]),
      ({ id }) => styleAt(page, id).fontSize,
      ({ text }) => countWords(text),
    );
    bodySizes.set(page, size ?? 16);
  }
  return bodySizes.get(page)!;
}

/** The heading that leads a section or an item. An item may be led by a link or a bold line. */
export function titleOf(tree: RegionTree, parts: Region[], isItem: boolean): Region | undefined {
  const canLead = ({ role, wordCount, hints }: Region): boolean =>
    role === 'heading' ||
    (isItem &&
      (role === 'link' || role === 'text' || role === 'button') &&
      wordCount <= 14 &&
      !hints.includes('tag') &&
      !hints.includes('category'));
  // Of a sidebar box's several headings, the one above its list names it.
  const caption = parts[parts.findIndex(({ repeat }) => repeat) - 1];
  if (!isItem && caption?.zone === 'sidebar' && caption.wordCount > 0 && caption.wordCount <= 4) return caption;
  const texts = parts.filter((part) => part.wordCount);
  if (isItem && parts.some(({ role }) => role === 'quote') && !parts.some(({ role }) => role === 'heading'))
    return undefined;
  if (isItem && parts.length === 1 && parts[0]!.role !== 'heading') return undefined;
  const title = maxBy(texts.filter(canLead), (part) => {
    const { fontSize, fontWeight } = styleAt(tree.page, part.core);
    const rank = texts.indexOf(part);
    return (
      fontSize *
      (part.role === 'heading' ? 1.3 : part.role === 'button' ? 0.6 : 1) *
      (fontWeight >= 600 ? 1.1 : 1) *
      0.93 ** rank
    );
  });
  // One of several column heads is no title for them all.
  const isPeer = (other: Region): boolean =>
    other !== title &&
    other.role === 'heading' &&
    styleAt(tree.page, other.core) === styleAt(tree.page, title!.core) &&
    Math.abs(other.box.y - title!.box.y) < 2;
  return title && !isItem && title.zone === 'main' && texts.some(isPeer) ? undefined : title;
}

/** The extent of what a region shows; for a text, the box of its lines. */
export const inkOf = onceFor((tree: RegionTree, region: Region): Box => {
  const leaves = leavesOf(tree, region.id).filter((leaf) => leaf.closed === region.closed);
  const boxes = leaves.flatMap((leaf) =>
    leaf.wordCount && !leaf.backdrop && /^(heading|text|meta|link|logo|price|quote)$/.test(leaf.role)
      ? textsIn(tree.page, leaf.nodes).map((text) => text.box)
      : isPicture(tree, leaf)
        ? elementAt(tree.page, leaf.core).box
        : leaf.box,
  );
  return boxes.length ? union(boxes) : region.box;
});

/** Describes the regions of one scope. */
export function subjectsIn(tree: RegionTree, scope: Region, regions: Region[], isItem: boolean): Subject[] {
  const { page } = tree;
  const parts = scope.role === 'page' ? regions : partsOf(tree, scope.id);
  const title = titleOf(tree, parts, isItem);
  const flowing = parts.filter((part) => !part.backdrop);
  return regions.map((region) => {
    const path = pathOf(tree, region.id);
    const sample = region.repeat ? fieldsOf(tree, region).fields[0]! : region;
    const own = path.slice(0, scope.role === 'page' ? 1 : Math.max(1, path.indexOf(scope)));
    const before = flowing.filter((part) => part.id < region.id).length;
    return {
      region,
      tree,
      page,
      title,
      frame: area(scope.box) ? scope.box : regionAt(tree, 0).box,
      ink: inkOf(tree, region),
      leaves: leavesOf(tree, region.id),
      style: styleAt(page, region.core),
      bodySize: bodySizeOf(page),
      depth: own.length,
      rank: flowing.filter((part) => part.id < region.id && part.role === region.role).length,
      order: flowing.length > 1 ? Math.min(1, before / (flowing.length - 1)) : 0,
      hints: new Set([...own.slice(0, 2), itemsOf(tree, region)[0]!].flatMap((around) => around.hints)),
      link: lineageOf(page, sample.core).find(({ link }) => link)?.link,
      graphic: isPicture(tree, sample) ? elementAt(page, sample.core).graphic : undefined,
    };
  });
}

/** A date, an author, a tag or a category, which each design has its own place for. */
export const isFact = ({ hints }: Subject): boolean => FIELD_HINTS.some((hint) => hints.has(hint));

export function runsAcross({ tree, region }: Subject): boolean {
  const [first, second] = itemsOf(tree, region);
  return !!second && overlapY(first!.box, second.box) > 4;
}
