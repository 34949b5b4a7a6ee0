import { centerX, overlapY, right } from '../page/box';
import { elementAt, holds, lineageOf, nodeAt, paints, styleAt } from '../page/nodes';
import { MARKS } from '../plan/marks';
import { isMosaic, itemsOf } from '../segment/fields';
import type { Region, RegionTree } from '../segment/region';
import { addClass, insertBefore, isTag, type Piece, remove, tag, type Tag, tagsIn, textIn } from './dom';
import { columnsFor } from './kit/lists';
import { roomIn } from './room';
import type { Stage } from './stage';
import { type Vessel, vesselOf } from './vessel';

const NARROWEST_CARD = 210; // Pixels.
const ROOM_PER_LETTER = 450; // Square pixels, so that a card's text is no taller than it is wide.
const TALLEST_TILE = 340; // Taller cards owe their height to their words.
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
  const isTiled = isMosaic(layout, list);
  const gridId =
    !isTiled && across.every(({ nodes }) => nodeAt(page, nodes[0]!).parent === parentId)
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
  const isButtons = !second && list.role === 'button' && items.length > 1;
  const made = isButtons
    ? [buttonRow(layout, list, items.flat())]
    : items.flatMap((pieces, at) => (at ? [...separator(), ...pieces] : pieces));
  insertBefore(mark, made);
  [...inner, ...old].forEach(remove);
  parent.stretched = true;
  if (isMenu && parent.parent) parent.attributes[MARKS.menu] = '';

  const { display, flexDirection } = styleAt(page, gridId);
  const isEmptied = (child: Piece): boolean =>
    !textIn(child).trim() && !tagsIn([child]).some(({ name }) => name === 'img');
  const isWhole =
    parent.source === gridId && parent.children.every((child) => made.includes(child) || isEmptied(child));
  const isNarrowStack =
    across.length === 1 &&
    !!second &&
    list.zone === 'main' &&
    first.box.height >= CARD_HEIGHT &&
    first.box.width < 0.45 * looks.measure;
  if (across.length > 1 && (first.box.height >= CARD_HEIGHT || !first.wordCount) && !isMenu && first.box.width > 100) {
    const { display: itemDisplay, flexDirection: itemDirection } = styleAt(page, first.nodes[0]!);
    if (itemDisplay.includes('flex') && itemDirection === 'row' && first.wordCount > 8)
      addClass(parent, looks.classOf('&>*{align-items:start}'));
    if (
      first.wordCount &&
      first.box.height <= TALLEST_TILE &&
      paints(styleAt(page, first.nodes[0]!)) &&
      across.every(({ box }) => box.height === first.box.height) &&
      /flex|grid/.test(display)
    )
      addClass(
        parent,
        looks.classOf(`@media(min-width:900px){&>*{height:auto;max-height:none;min-height:${first.box.height}px}}`),
      );
    if (display.includes('grid') && first.wordCount)
      addClass(parent, looks.classOf('&>*{box-sizing:border-box;width:100%}'));
    const isEven =
      items.length % across.length === 0 && isOneParent && (items.length <= hosts.length || display.includes('grid'));
    if (!isEven && isWhole) addClass(parent, looks.classOf(balancedRows(stage, across, items)));
    else
      addClass(
        parent,
        looks.classOf(
          `${isEven ? '' : 'flex-wrap:wrap;'}${first.wordCount && /flex|grid/.test(display) ? 'align-items:stretch' : ''}`,
        ),
      );
  } else if (isNarrowStack && isWhole) {
    // It stays one column unless its neighbours go and leave it their room.
    const least = `max(min(100%,${first.box.width}px),100%/${Math.max(2, columnsFor(items.length, 2, true))} - 32px)`;
    addClass(
      parent,
      looks.classOf(
        `display:grid;grid-template-columns:repeat(auto-fill,minmax(${least},1fr));column-gap:32px;align-content:start`,
      ),
    );
  } else if (display.includes('flex') && flexDirection.startsWith('row') && parent.source === gridId) {
    addClass(parent, looks.classOf('flex-wrap:wrap'));
  } else if (!second && items.length > 1 && !isButtons) {
    const isLine = styleAt(page, first.nodes[0]!).display.startsWith('inline');
    const spacing = looks.classOf(
      isLine ? 'margin-inline-end:.4em' : '&:not(:last-of-type){margin-bottom:.4em!important}',
    );
    for (const piece of made) if (isTag(piece)) addClass(piece, spacing);
  }
  const tops = list.nodes.flatMap((id) => vessel.at.get(id) ?? []).filter((top) => top.parent);
  return tops.length ? tops : made;
}

/** Several buttons in the place of one, side by side where that one stood. */
export function buttonRow(layout: RegionTree, slot: Region, buttons: Piece[]): Tag {
  const { page } = layout;
  const own = nodeAt(page, slot.core).box;
  const room = roomIn(page, nodeAt(page, slot.nodes[0]!).parent);
  const offset = (centerX(own) - room.x - room.width / 2) * (page.direction === 'ltr' ? 1 : -1);
  const justify = Math.abs(offset) < 24 ? 'center' : offset > 0 ? 'end' : 'start';
  return tag('div', { class: 'bs-buttons', style: `justify-content:${justify}` }, buttons);
}

/** Rows of the layout's own card width and gap, as full as the count allows, with a short last row centred. */
function balancedRows({ layout }: Stage, row: Region[], items: Piece[][]): string {
  const count = items.length;
  const [first, second] = row.map(({ nodes }) => nodeAt(layout.page, nodes[0]!).box).sort((a, b) => a.x - b.x);
  const gap = Math.max(0, Math.min(64, second!.x - right(first!)));
  const narrowed = (first!.width * row.length) / (row.length + 1);
  const longest = Math.max(...items.map((item) => item.map(textIn).join('').replace(/\s+/g, ' ').length));
  const across = Math.max(
    columnsFor(
      count,
      row.length,
      narrowed > NARROWEST_CARD && (count === 3 || longest < narrowed ** 2 / ROOM_PER_LETTER),
    ),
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
    `@media(min-width:${Math.min(900, layout.page.width)}px){&{display:flex;flex-flow:row wrap;justify-content:center;align-items:stretch;columns:auto;height:auto;gap:${rowGap}px ${gap}px}` +
    `&::before,&::after{content:none}&>*{box-sizing:border-box;flex:0 0 ${width};width:${width};max-width:${width};min-width:0;margin-inline:0!important;float:none${margin[0] === styleAt(layout.page, row.at(-1)!.nodes[0]!).margin[0] ? `;margin-block:${margin[0]}px ${margin[2]}px` : ''}}}`
  );
}
