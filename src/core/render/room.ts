import { overlapY } from '../page/box';
import { elementAt, isPositioned, styleAt, visibleChildren } from '../page/nodes';
import type { NodeId, Page } from '../page/page';

/** Whether an element's children stand side by side. */
export function isRow(page: Page, id: NodeId): boolean {
  const children = visibleChildren(page, elementAt(page, id)).filter(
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

/** The room inside an element, from its left edge to its right. */
export function roomIn(page: Page, id: NodeId): { x: number; width: number } {
  const { box } = elementAt(page, id);
  const { padding } = styleAt(page, id);
  return { x: box.x + padding[3], width: box.width - padding[1] - padding[3] };
}
