import { onceFor } from '../collections';
import { elementAt, isPhoto } from '../page/nodes';
import { FIELD_HINTS } from '../segment/leaves';
import { leavesOf, partsOf, regionsIn } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { inkOf } from './subject';

const LONG_TEXT = 90; // Words.
const SHORTEST_STORY = 35;
const LARGE_PICTURE = 220; // Pixels of width.
const LARGE_BADGE = 150;
const WIDE_LIST = 500;
const TALL_LIST = 90;

/** Whether a backdrop is worth showing as a picture in its own right. */
export const isFigure = (tree: RegionTree, backdrop: Region): boolean =>
  isPhoto(elementAt(tree.page, backdrop.core).graphic!) &&
  !partsOf(tree, backdrop.parent).some((part) => part.repeat && isBulky(tree, part));

/** Too large to be slipped in between two lines of text. */
export function isBulky(tree: RegionTree, part: Region): boolean {
  if (part.backdrop) return isFigure(tree, part);
  const { width, height } = inkOf(tree, part);
  if (!part.repeat)
    return /^(picture|media|table|form)$/.test(part.role)
      ? width > LARGE_PICTURE || Math.min(width, height) > LARGE_BADGE
      : part.wordCount > LONG_TEXT;
  const hasCards = leavesOf(tree, part.id).length >= 2 * part.children.length;
  return height > TALL_LIST
    ? hasCards || (!part.wordCount && height > LARGE_PICTURE) || width > WIDE_LIST
    : width > WIDE_LIST && (hasCards || !part.wordCount);
}

export const isArticle = ({ role, wordCount }: Region): boolean => role === 'prose' && wordCount > 2 * LONG_TEXT;

/** Whether a region holds a date, an author, a tag or a category, as posts do. */
export const hasFacts = onceFor((tree: RegionTree, region: Region): boolean =>
  regionsIn(tree, region.id).some(({ hints }) => hints.some((hint) => FIELD_HINTS.includes(hint))),
);

/** An article, its facts, or a list of posts: what a design that has a place for it should always set. */
export const isReadingMatter = (tree: RegionTree, part: Region): boolean =>
  (part.role === 'prose' && part.wordCount > SHORTEST_STORY) || hasFacts(tree, part);

export const hasReadingMatter = onceFor((tree: RegionTree, region: Region): boolean =>
  leavesOf(tree, region.id).some((leaf) => leaf.zone === 'main' && isReadingMatter(tree, leaf)),
);
