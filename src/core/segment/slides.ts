import { overlapY } from '../page/box';
import { type Block, groupOf, isLeaf, leavesIn, type Sheet, without } from './block';

const SLIDE_SHARE = 0.6; // Of the page's width.
const SHORTEST_SLIDE = 240; // Pixels.

/** The slides that wait to be shown: hidden, or in a row beside the first. */
function waitingSlides(sheet: Sheet, block: Block): Block[] {
  const isSlide = (slide: Block): boolean =>
    !isLeaf(slide) &&
    !slide.repeat &&
    slide.box.width > SLIDE_SHARE * sheet.page.width &&
    slide.box.height > SHORTEST_SLIDE &&
    leavesIn(slide).some(({ role }) => role === 'heading');
  if (block.closed && isSlide(block)) return [block];
  const [first, ...others] = block.children;
  const isRow =
    block.repeat &&
    isSlide(first!) &&
    others.every(({ box, closed }) => closed || overlapY(box, first!.box) > box.height / 2);
  return isRow && !block.closed ? others : block.children.flatMap((child) => waitingSlides(sheet, child));
}

/** A slider that opens a page: its first slide is the hero, and the others are a section of their own. */
export function withOpeningSlideApart(sheet: Sheet, sections: Block[]): Block[] {
  const [opening, ...rest] = sections;
  const waiting = opening && !opening.closed ? waitingSlides(sheet, opening) : [];
  const first = waiting.length > 0 && without(opening!, waiting);
  if (!first) return sections;
  // Nothing would bring a layout's other slides into view.
  if (sheet.side === 'layout') return [first, ...rest];
  return [first, waiting.length > 1 ? { ...groupOf(waiting, 'list'), repeat: true } : waiting[0]!, ...rest];
}
