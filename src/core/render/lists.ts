import { overlapY, right } from '../page/box';
import { elementAt, holds, lineageOf, nodeAt, styleAt } from '../page/nodes';
import { MARKS } from '../plan/marks';
import { itemsOf } from '../segment/fields';
import type { Region } from '../segment/region';
import { addClass, insertBefore, isTag, type Piece, remove } from './dom';
import { columnsFor } from './kit/compose';
import type { Stage } from './stage';
import { type Vessel, vesselOf } from './vessel';

const CARD_HEIGHT = 70; // Pixels. Lower items are words in a line.

/** Puts filled items in place of a list's own. Returns the pieces that the list now is. */
export function stretchList(stage: Stage, list: Region, items: Piece[][], vessel: Vessel, isMenu: boolean): Piece[] {
  const { layout, looks } = stage;
  const { page } = layout;
  const hosts = itemsOf(layout, list);
  const [first, second] = hosts as [Region, Region?];
  const old = hosts.flatMap(({ nodes }) => nodes.flatMap((id) => vessel.at.get(id) ?? []));
  if (!old[0]?.parent) return [];
  const parentId = nodeAt(page, first.nodes[0]!).parent;
  const siblings = elementAt(page, parentId).children;
  const across = hosts.filter(
    (host) => host.closed === first.closed && overlapY(host.box, first.box) > 0.3 * first.box.height,
  );
  const isOneParent = hosts.every(({ nodes }) => nodeAt(page, nodes[0]!).parent === parentId);
  // Where the items are dealt into columns, the columns give way and the items become one grid.
  const gridId = across.every(({ nodes }) => nodeAt(page, nodes[0]!).parent === parentId)
    ? parentId
    : lineageOf(page, parentId).find((element) => holds(element, hosts.at(-1)!.nodes[0]!))!.id;
  let mark = old[0];
  while (gridId !== parentId && mark.parent?.parent && mark.parent.source !== gridId) mark = mark.parent;
  const parent = mark.parent!;

  const between =
    second && isOneParent ? siblings.filter((id) => id > first.nodes.at(-1)! && id < second.nodes[0]!) : [];
  const separator = (): Piece[] => (between.length ? vesselOf(page, between).root.children : [{ text: ' ' }]);
  const inner = parent.children.slice(
    parent.children.indexOf(mark),
    parent.children.indexOf(old.findLast((piece) => piece.parent === parent) ?? mark) + 1,
  );
  const made = items.flatMap((pieces, at) => (at ? [...separator(), ...pieces] : pieces));
  insertBefore(mark, made);
  [...inner, ...old].forEach(remove);
  parent.stretched = true;
  if (isMenu && parent.parent) parent.attributes[MARKS.menu] = '';

  const { display, flexDirection } = styleAt(page, gridId);
  const isWhole =
    parent.source === gridId &&
    parent.children.every((child) => made.includes(child) || !isTag(child) || !child.children.length);
  if (across.length > 1 && (first.box.height >= CARD_HEIGHT || !first.wordCount) && !isMenu && first.box.width > 100) {
    const isEven =
      items.length % across.length === 0 && isOneParent && (items.length <= hosts.length || display.includes('grid'));
    if (!isEven && isWhole) addClass(parent, looks.classOf(balancedRows(stage, across, items.length)));
    else if (!isEven) addClass(parent, looks.classOf('flex-wrap:wrap'));
  } else if (display.includes('flex') && flexDirection.startsWith('row') && parent.source === gridId) {
    addClass(parent, looks.classOf('flex-wrap:wrap'));
  } else if (!second && items.length > 1) {
    for (const piece of made) if (isTag(piece)) addClass(piece, looks.classOf('margin-inline-end:.4em'));
  }
  const tops = list.nodes.flatMap((id) => vessel.at.get(id) ?? []).filter((top) => top.parent);
  return tops.length ? tops : made;
}

/** Rows of the layout's own card width and gap, as full as the count allows, with a short last row centred. */
function balancedRows({ layout }: Stage, row: Region[], count: number): string {
  const [first, second] = row.map(({ nodes }) => nodeAt(layout.page, nodes[0]!).box).sort((a, b) => a.x - b.x);
  const gap = Math.max(0, Math.min(64, second!.x - right(first!)));
  const across = Math.max(
    columnsFor(count, row.length),
    Math.min(2, row.length - 1),
    row.length > 4 ? row.length - 2 : 1,
  );
  const { margin, padding } = styleAt(layout.page, row[0]!.nodes[0]!);
  const rowGap =
    margin[0] + margin[2] + padding[0] + padding[2] >= 20 && !gap
      ? 0
      : Math.max(gap, 24) - Math.min(24, margin[0] + margin[2]);
  const width = `calc((100% - ${gap * (across - 1)}px)/${across} - .1px)`;
  return (
    `@media(min-width:${Math.min(900, layout.page.width)}px){&{display:flex;flex-flow:row wrap;justify-content:center;align-items:stretch;columns:auto;gap:${rowGap}px ${gap}px}` +
    `&::before,&::after{content:none}&>*{box-sizing:border-box;flex:0 0 ${width};width:${width};max-width:${width};min-width:0;margin-inline:0!important;float:none}}`
  );
}
