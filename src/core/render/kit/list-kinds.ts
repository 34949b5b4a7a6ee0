import { isArticle } from '../../match/bulk';
import { inkOf } from '../../match/subject';
import { overlapY } from '../../page/box';
import { elementAt } from '../../page/nodes';
import { fieldsOf, isDropDown, itemsOf } from '../../segment/fields';
import { leavesOf, pathOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';

export const LINE_HEIGHT = 56; // Pixels. Things no taller than this can share a line.
export const WIDEST_MARK = 240;
const TALLEST_CHIP = 80;
const LARGE_ICON = 40;
const MOST_ICONS = 8; // More than these, and large, are logos.
const MOST_CARD_WORDS = 70;
const MOST_CAPTION_WORDS = 12;
const MOST_FACT_WORDS = 8; // A label and its value.

export type ListKind = 'menu' | 'choices' | 'logos' | 'row' | 'cards' | 'bullets' | 'lines' | 'features' | 'entries';

/** How many items its first row holds. */
export function acrossOf(tree: RegionTree, list: Region): number {
  const items = itemsOf(tree, list);
  return items.filter((item) => item.closed === list.closed && overlapY(item.box, items[0]!.box) > 4).length;
}

/** What a repeat looks like, by its items' make-up and how they stand. */
export function kindOf(tree: RegionTree, list: Region): ListKind {
  const items = itemsOf(tree, list);
  const [first] = items as [Region];
  const { fields } = fieldsOf(tree, list);
  const [{ role }] = fields as [Region];
  const hasPicture = fields.some((field) => field.role === 'picture');
  const hasList = fields.some(({ repeat }) => repeat);
  const textCount = fields.filter(({ wordCount }) => wordCount).length;
  const isBare = fields.length === 1 && !hasList;
  const runsAcross = acrossOf(tree, list) > 1;
  const wordsEach = list.wordCount / items.length;

  if (list.role === 'navigation' && list.zone === 'header') return 'menu';
  if (items.some((item) => isDropDown(tree, item))) return 'choices';
  if (list.zone === 'header' || (isBare && role === 'button' && items.length <= 3)) return 'row';
  if (isBare && !list.wordCount && inkOf(tree, first).width < WIDEST_MARK)
    return list.zone !== 'footer' &&
      (hasPicture ? items.length > 3 : items.length > MOST_ICONS && first.box.height > LARGE_ICON)
      ? 'logos'
      : 'row';
  const isBrief = leavesOf(tree, list.id).every(({ box, wordCount }) => box.height <= TALLEST_CHIP && wordCount <= 5);
  // Small tiles within a card, such as a countdown's, have no room to be cards themselves.
  if (isBrief && runsAcross && !hasPicture && pathOf(tree, list.id).some(({ role }) => role === 'item')) return 'row';
  const isByline = (): boolean => leavesOf(tree, pathOf(tree, list.id).at(-1)!.id).some(isArticle);
  if (isBrief && runsAcross && textCount <= 1 && !hasList && (isBare || first.box.height <= TALLEST_CHIP || isByline()))
    return 'row';

  const isGallery = hasPicture && items.length > 2 && wordsEach < MOST_CAPTION_WORDS;
  const isShort = !isBare && wordsEach < MOST_CARD_WORDS && first.box.height > LINE_HEIGHT;
  const isSlides = !first.closed && items.slice(1).every(({ closed }) => closed);
  const isFacts =
    items.every((item) => leavesOf(tree, item.id).filter(({ wordCount }) => wordCount).length === 2) &&
    !hasList &&
    items.length > 2 &&
    wordsEach < MOST_FACT_WORDS &&
    list.zone !== 'footer' &&
    !hasPicture;
  if (
    runsAcross ||
    isGallery ||
    isFacts ||
    (isBare && !list.wordCount) ||
    (isShort && (isSlides || (role === 'icon' && textCount > 1)))
  )
    return 'cards';
  if (
    isBare &&
    role === 'text' &&
    list.zone === 'main' &&
    wordsEach > 2 &&
    elementAt(tree.page, first.nodes[0]!).tag === 'li'
  )
    return 'bullets';
  if (hasPicture) return 'features';
  return textCount <= 1 && !hasList ? 'lines' : 'entries';
}
