import { overlapY } from '../page/box';
import { type Block, groupOf, isLeaf, leavesIn, type Sheet } from './block';

const SLIDE_SHARE = 0.6; // Of the page's width.
const SHORTEST_SLIDE = 240; // Pixels.

/** A slider that opens a page: its first slide is the hero, and the others are a section of their own. */
export function withOpeningSlideApart({ page, side }: Sheet, sections: Block[]): Block[] {
  const [opening, ...rest] = sections;
  const [first, ...others] = opening?.repeat ? opening.children : [];
  const isSlider =
    !!first &&
    !isLeaf(first) &&
    first.box.width > SLIDE_SHARE * page.width &&
    first.box.height > SHORTEST_SLIDE &&
    leavesIn(first).some(({ role }) => role === 'heading') &&
    others.every((slide) => slide.closed || overlapY(slide.box, first.box) > first.box.height / 2);
  if (!isSlider) return sections;
  // Nothing would bring a layout's other slides into view.
  if (side === 'layout') return [first, ...rest];
  return [first, others.length > 1 ? { ...groupOf(others, 'list'), repeat: true } : others[0]!, ...rest];
}
