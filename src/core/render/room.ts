import { inkOf } from '../match/subject';
import { type Box, centerX, overlapY, union } from '../page/box';
import { elementAt, elementsIn, isPositioned, styleAt, visibleChildren } from '../page/nodes';
import type { NodeId, Page, PageNode } from '../page/page';
import { pathOf } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';

export const LEAST_MARGIN = 20; // Pixels between text and the edge of the window.

/** A node's box, or the extent of what floats in it if it has no height of its own. */
export const extentOf = (page: Page, { id, box }: PageNode): Box =>
  box.height ? box : { ...union(elementsIn(page, [id]).map((inner) => inner.box)), x: box.x, width: box.width };

/** Whether an element's children stand side by side. */
export function isRow(page: Page, id: NodeId): boolean {
  const children = visibleChildren(page, elementAt(page, id))
    .map((child) => ({ ...child, box: extentOf(page, child) }))
    .filter(
      (child) =>
        child.box.height > 0 &&
        child.box.width > 0 &&
        !(child.kind === 'element' && isPositioned(styleAt(page, child.id))),
    );
  const { display, flexDirection } = styleAt(page, id);
  return (
    (display.includes('flex') && flexDirection.startsWith('row')) ||
    children.some(
      (child, at) =>
        at > 0 &&
        overlapY(child.box, children[at - 1]!.box) > 0.5 * Math.min(child.box.height, children[at - 1]!.box.height),
    )
  );
}

export type Room = Pick<Box, 'x' | 'width'>;

/** The room inside an element, from its left edge to its right. */
export function roomIn(page: Page, id: NodeId): Room {
  const { box } = elementAt(page, id);
  const { padding } = styleAt(page, id);
  return { x: box.x + padding[3], width: box.width - padding[1] - padding[3] };
}

export const liesInMiddle = (ink: Box, { x, width }: Room): boolean =>
  ink.width < 0.8 * width && Math.abs(centerX(ink) - x - width / 2) < 4;

/** Whether a text is set in the middle of its section. */
export const isCentred = (tree: RegionTree, leaf: Region): boolean =>
  styleAt(tree.page, leaf.core).textAlign.includes('center') ||
  liesInMiddle(inkOf(tree, leaf), pathOf(tree, leaf.id).at(-1)!.box);
