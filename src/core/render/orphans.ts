import { isBand } from '../match/ground';
import { bottom } from '../page/box';
import { holds, isPositioned, nodeAt, styleAt } from '../page/nodes';
import { leavesUnder, regionAt } from '../segment/read';
import type { RegionTree } from '../segment/region';
import type { Piece, Tag } from './dom';

const TALLEST_UNDERLINE = 40; // Pixels.

/** Whether an element is the flourish under a title. */
export function underlines(layout: RegionTree, { source: id }: Tag, { source: above }: Piece): boolean {
  if (id === undefined || above === undefined || isPositioned(styleAt(layout.page, id))) return false;
  return (
    nodeAt(layout.page, id).box.height <= TALLEST_UNDERLINE && leavesUnder(layout, above).at(-1)?.role === 'heading'
  );
}

/** Whether an element is the shaped upper edge of a coloured band that does not come next. */
export function leadsIntoOther(layout: RegionTree, { source: id }: Tag, next: Piece | undefined): boolean {
  const { page, sections } = layout;
  if (id === undefined || isPositioned(styleAt(page, id))) return false;
  const { box } = nodeAt(page, id);
  if (box.width < page.width || box.height < TALLEST_UNDERLINE || next?.source === undefined) return false;
  const band = sections
    .map((each) => regionAt(layout, each))
    .find((section) => Math.abs(section.box.y - bottom(box)) < 4);
  return !!band && band.role === 'section' && isBand(layout, band) && !holds(nodeAt(page, next.source), band.core);
}
