import { maxBy, onceFor } from '../collections';
import { lineageOf, styleAt } from '../page/nodes';
import { FIELD_HINTS } from './leaves';
import { leavesOf, partsOf, regionAt, textOf } from './read';
import type { Region, RegionId, RegionTree } from './region';

const NARROWEST_TILE = 150; // Pixels.

/** A repeat seen as a table: its items are the rows, and like parts of them make a field. */
export interface Fields {
  /** The fullest item. */
  prototype: Region;
  /** A part that stands for each field: the prototype's, then any that only other items have. */
  fields: Region[];
  /** Each part of each item, to the part that stands for its field. */
  fieldOf: ReadonlyMap<RegionId, RegionId>;
}

/** A leaf counts as a list of one. */
export const itemsOf = (tree: RegionTree, list: Region): Region[] =>
  list.repeat ? list.children.map((id) => regionAt(tree, id)) : [list];

export const isPicture = (tree: RegionTree, region: Region): boolean =>
  !region.children.length &&
  !region.wordCount &&
  /^(picture|icon|logo)$/.test(region.role) &&
  tree.page.nodes[region.core]!.kind === 'element';

/** How well two parts of different items agree; zero or less when they cannot be one field. */
function agreement(tree: RegionTree, a: Region, b: Region): number {
  if (isPicture(tree, a) || isPicture(tree, b))
    return isPicture(tree, a) && isPicture(tree, b) && a.backdrop === b.backdrop ? 1 + Number(a.role === b.role) : 0;
  if (!a.wordCount !== !b.wordCount) return 0;
  const [first, second] = [styleAt(tree.page, a.core), styleAt(tree.page, b.core)];
  const hintsOf = (part: Region): string =>
    FIELD_HINTS.filter((hint) => part.hints.includes(hint) || itemsOf(tree, part)[0]!.hints.includes(hint)).join();
  const isClickable = (part: Region): boolean => part.role === 'link' || part.role === 'button';
  const sameRole = a.role === b.role ? 2 : isClickable(a) && isClickable(b) ? 1.5 : 0;
  return (
    sameRole +
    (first.fontSize === second.fontSize ? 1.5 : 0) +
    (first === second ? 1 : 0) +
    (hintsOf(a) === hintsOf(b) ? 0 : -1.5) -
    (a.repeat === b.repeat ? 1 : 1.25)
  );
}

export const fieldsOf = onceFor((tree: RegionTree, list: Region): Fields => {
  const rows = itemsOf(tree, list).map((item) => ({ item, parts: partsOf(tree, item.id) }));
  const fullest = maxBy(
    rows,
    ({ parts, item }) =>
      parts.length +
      parts.filter((part) => part.repeat).length / 4 -
      Number(item.closed) -
      Number(item.hints.includes('current')) / 8,
  )!;
  const fields = [...fullest.parts];
  const fieldOf = new Map<RegionId, RegionId>();
  for (const { parts } of [fullest, ...rows.filter((row) => row !== fullest)]) {
    const offers = parts.flatMap((part, index) =>
      fields.map((field, place) => ({
        part,
        field,
        score: part === field ? Infinity : agreement(tree, part, field) - Math.abs(index - place) / 100,
      })),
    );
    const taken = new Set<Region>();
    for (const { part, field } of offers.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score || 0)) {
      if (fieldOf.has(part.id) || taken.has(field)) continue;
      fieldOf.set(part.id, field.id);
      taken.add(field);
    }
    for (const part of parts.filter(({ id }) => !fieldOf.has(id))) {
      fields.push(part);
      fieldOf.set(part.id, part.id);
    }
  }
  return { prototype: fullest.item, fields, fieldOf };
});

/** Tiles of several sizes, nested in rows and columns of their own. */
export function isMosaic(tree: RegionTree, list: Region): boolean {
  const items = itemsOf(tree, list).filter(({ closed }) => !closed);
  const widths = items.map(({ box }) => box.width);
  const parents = new Set(items.map(({ nodes }) => tree.page.nodes[nodes[0]!]!.parent));
  return parents.size > 1 && Math.min(...widths) > NARROWEST_TILE && Math.max(...widths) > 1.3 * Math.min(...widths);
}

/** A label that opens a list of short choices. */
export function isDropDown(tree: RegionTree, item: Region): boolean {
  const [label, ...choices] = leavesOf(tree, item.id);
  return (
    !label!.closed &&
    label!.wordCount > 0 &&
    choices.length > 1 &&
    choices.every(({ closed, wordCount }) => closed && wordCount <= 4)
  );
}

/** The count on a header's button, such as a cart's, which means nothing without its script. */
export const isCounter = (tree: RegionTree, part: Region): boolean =>
  part.zone === 'header' &&
  leavesOf(tree, part.id).every(
    ({ id, core, wordCount }) =>
      wordCount === 1 &&
      /^\d{1,2}$/.test(textOf(tree, id)) &&
      lineageOf(tree.page, core).some(({ tag }) => tag === 'button'),
  );
