import { centerX, overlapY } from '../page/box';
import { elementAt, holds, lineageOf, nodeAt, styleAt } from '../page/nodes';
import type { NodeId } from '../page/page';
import { MARKS } from '../plan/marks';
import { isMosaic, itemsOf } from '../segment/fields';
import type { Region, RegionTree } from '../segment/region';
import { balancedRows, levelCards, spreadingStack } from './card-rows';
import { addClass, insertBefore, isTag, type Piece, remove, tag, type Tag, tagsIn, textIn } from './dom';
import { roomIn } from './room';
import type { Stage } from './stage';
import { type Vessel, vesselOf } from './vessel';

const CARD_HEIGHT = 70; // Pixels. Lower items are words in a line.
const CARD_WIDTH = 100;
const TALLEST_LOGO = 100;
/** Logos differ in width, and would wrap into ragged rows. */
const LOGOS_IN_PAIRS =
  '@media(max-width:600px){&{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:24px;place-items:center}&>*,&>*>img{margin:0!important;max-width:100%}}';

/** How a layout's list is built. */
interface Build {
  hosts: Region[];
  /** The items of its first row. */
  row: Region[];
  hasOneParent: boolean;
  /** The element that the new items go in. */
  gridId: NodeId;
}

function buildOf(layout: RegionTree, list: Region): Build {
  const hosts = itemsOf(layout, list);
  const [first] = hosts as [Region];
  const parentOf = ({ nodes }: Region): NodeId => nodeAt(layout.page, nodes[0]!).parent;
  const areSiblings = (items: Region[]): boolean => items.every((item) => parentOf(item) === parentOf(first));
  const row = hosts.filter(
    (host) => host.closed === first.closed && overlapY(host.box, first.box) > 0.3 * first.box.height,
  );
  // Where the items are dealt into columns, the columns give way and the items become one grid.
  const gridId =
    areSiblings(row) && !isMosaic(layout, list)
      ? parentOf(first)
      : lineageOf(layout.page, parentOf(first)).find((element) => holds(element, hosts.at(-1)!.nodes[0]!))!.id;
  return { hosts, row, hasOneParent: areSiblings(hosts), gridId };
}

/** Puts filled items in place of a list's own. Returns the pieces that the list now is. */
export function stretchList(stage: Stage, list: Region, items: Piece[][], vessel: Vessel, isMenu: boolean): Piece[] {
  const { layout, looks } = stage;
  const { page } = layout;
  const build = buildOf(layout, list);
  const { hosts, gridId } = build;
  const [first, second] = hosts as [Region, Region?];
  const old = hosts.flatMap(({ nodes }) => nodes.flatMap((id) => vessel.at.get(id) ?? []));
  if (!old[0]?.parent) return [];
  const parentId = nodeAt(page, first.nodes[0]!).parent;
  let mark = old[0];
  while (gridId !== parentId && mark.parent?.parent && mark.parent.source !== gridId) mark = mark.parent;
  const parent = mark.parent!;

  const isBetween = (id: NodeId): boolean =>
    !!second && build.hasOneParent && id > first.nodes.at(-1)! && id < second.nodes[0]!;
  const between = elementAt(page, parentId).children.filter(isBetween);
  const separator = (): Piece[] => (between.length ? vesselOf(page, between).root.children : [{ text: ' ' }]);
  const last = old.findLast((piece) => piece.parent === parent) ?? mark;
  const inner = parent.children.slice(parent.children.indexOf(mark), parent.children.indexOf(last) + 1);
  const isCopiedLeaf = !second && items.length > 1;
  const isButtons = isCopiedLeaf && list.role === 'button';
  const made = isButtons
    ? [buttonRow(layout, list, items.flat())]
    : items.flatMap((pieces, at) => (at ? [...separator(), ...pieces] : pieces));
  insertBefore(mark, made);
  [...inner, ...old].forEach(remove);
  parent.stretched = true;
  if (isMenu && parent.parent) parent.attributes[MARKS.menu] = '';

  const isEmptied = (child: Piece): boolean =>
    !textIn(child).trim() && !tagsIn([child]).some(({ name }) => name === 'img');
  const isOwn = parent.source === gridId;
  const isWhole = isOwn && parent.children.every((child) => made.includes(child) || isEmptied(child));
  const rules = isMenu ? [] : cardRules(stage, build, items, isWhole);
  const { display, flexDirection } = styleAt(page, gridId);
  if (!rules.length && isOwn && display.includes('flex') && flexDirection.startsWith('row'))
    rules.push('flex-wrap:wrap');
  if (
    isWhole &&
    items.length > 3 &&
    first.role === 'picture' &&
    first.box.height < TALLEST_LOGO &&
    display.includes('flex')
  )
    rules.push(LOGOS_IN_PAIRS);
  for (const rule of rules) addClass(parent, looks.classOf(rule));
  if (!rules.length && isCopiedLeaf && !isButtons) {
    const isInline = styleAt(page, first.nodes[0]!).display.startsWith('inline');
    const spacing = isInline ? 'margin-inline-end:.4em' : '&:not(:last-of-type){margin-bottom:.4em!important}';
    for (const piece of made.filter(isTag)) addClass(piece, looks.classOf(spacing));
  }
  const tops = list.nodes.flatMap((id) => vessel.at.get(id) ?? []).filter((top) => top.parent);
  return tops.length ? tops : made;
}

/** What a list of cards needs to hold a new count of them. `isWhole` when they are all that their parent holds. */
function cardRules({ layout: { page }, looks }: Stage, build: Build, items: Piece[][], isWhole: boolean): string[] {
  const { hosts, row, hasOneParent, gridId } = build;
  const [{ box, wordCount, zone, children }] = hosts as [Region];
  if (row.length < 2) {
    const isNarrowStack =
      hosts.length > 1 && zone === 'main' && box.height >= CARD_HEIGHT && box.width < 0.45 * looks.measure;
    return isNarrowStack && isWhole ? [spreadingStack(box.width, items.length)] : [];
  }
  if ((wordCount && (box.height < CARD_HEIGHT || !children.length)) || box.width <= CARD_WIDTH) return [];
  const { display } = styleAt(page, gridId);
  const isGrid = display.includes('grid');
  const level = levelCards(page, row, isGrid || display.includes('flex'), isGrid);
  const isEven = items.length % row.length === 0 && hasOneParent && (items.length <= hosts.length || isGrid);
  return isEven ? level : [...level, isWhole ? balancedRows(page, row, items) : 'flex-wrap:wrap'];
}

/** Several buttons in the place of one, side by side where that one stood. */
export function buttonRow(layout: RegionTree, slot: Region, buttons: Piece[]): Tag {
  const { page } = layout;
  const own = nodeAt(page, slot.core).box;
  const room = roomIn(page, nodeAt(page, slot.nodes[0]!).parent);
  const offset = (centerX(own) - room.x - room.width / 2) * (page.direction === 'ltr' ? 1 : -1);
  const justify = Math.abs(offset) < 24 ? 'center' : offset > 0 ? 'end' : 'start';
  // In a line of its own the row moves as the button did, when a phone centres it.
  const isInLine = justify === 'start' && styleAt(page, slot.nodes[0]!).display.startsWith('inline');
  return tag(
    'div',
    { class: `bs-buttons${isInLine ? ' bs-inline' : ''}`, style: `justify-content:${justify}` },
    buttons,
  );
}
