import { sum } from '../../collections';
import { isBulky } from '../../match/bulk';
import { inkOf } from '../../match/subject';
import { contains } from '../../page/box';
import { elementAt, lineageOf, nodeAt, styleAt } from '../../page/nodes';
import type { ElementNode, Page } from '../../page/page';
import { MARKS } from '../../plan/marks';
import { pathOf, textOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import {
  addClass,
  addStyle,
  ancestorsOf,
  append,
  filled,
  insertAfter,
  insertBefore,
  isTag,
  type Piece,
  prepend,
  type Tag,
  tagsIn,
} from '../dom';
import { isRow, LEAST_MARGIN, liesInMiddle, type Room, roomIn } from '../room';
import type { Stage } from '../stage';
import { figureOf, kitOf } from './compose';
import { areFigure, fitsColumn, LEAST_FOR_COLUMNS, setBeside } from './figure';
import { joinsNeighbour } from './neighbours';
import { bandOf, settingFor, withinMeasure } from './setting';
import { findSpot, type Insertion, type Landmark, SECTION_PADDING } from './spot';
import { followAlignment, liftAboveTint, padInCard, takeMarginAbove } from './surroundings';

const MOST_BESIDE_FIGURE = 6; // Parts.
const TALLEST_ASIDE = 420; // Pixels of small parts that may stay in a text's column.
const WIDEST_INDENT = 64;
const STAGE_WIDTH = 300;

const MOST_LINES = 4; // Of a centred headline beside a picture.
const LETTER_WIDTH = 0.6; // Of the type's size.
const IN_FLOW = 'position:relative;inset:auto;transform:none;padding-top:64px';

/** Sets parts that have no slot in the layout's kit, at their place in the reading order. */
export function insertKit(stage: Stage, insertion: Insertion): void {
  const { tree } = stage.source;
  const { before, after, host } = insertion;
  const parts = insertion.parts.filter((part) => !joinsNeighbour(stage, part, insertion));
  if (!parts.length) return;
  if (host.parent !== 0 || host.role === 'footer') return place(stage, parts, host.role === 'footer', insertion);

  const wide = parts.filter((part) => isBulky(tree, part) || part.backdrop);
  // A picture among a few words is placed by itself, so that it can stand beside them.
  if (
    areFigure(wide) &&
    parts.length > wide.length &&
    parts.length <= MOST_BESIDE_FIGURE &&
    before.length + after.length
  ) {
    place(
      stage,
      parts.filter((part) => !wide.includes(part)),
      false,
      insertion,
    );
    const leads = parts[0] === wide[0] && !before.length;
    return place(stage, wide, true, leads ? insertion : { ...insertion, before: [...before, ...after], after: [] });
  }
  // A few words stay with the text that they follow; from the first large thing on, the rest takes the full width.
  const opensList = !before.length && host.zone === 'main' && after.some(({ slot }) => slot.repeat);
  const cut =
    opensList || (wide.length && !before.length) ? 0 : wide.length ? startOfBlock(tree, parts, wide[0]!) : parts.length;
  const isLong = sum(parts.slice(0, cut), (part) => inkOf(tree, part).height) > TALLEST_ASIDE;
  const [narrow, full] = [parts.slice(0, isLong ? 0 : cut), parts.slice(isLong ? 0 : cut)];
  if (full.length) place(stage, full, true, insertion);
  if (narrow.length) place(stage, narrow, false, insertion);
}

/** Where a large part begins, if a heading or others of its own group lead into it. */
function startOfBlock(tree: RegionTree, parts: Region[], large: Region): number {
  const sharesGroup = (part: Region): boolean => part.parent === large.parent && pathOf(tree, part.id).length > 2;
  return parts.findIndex((part) => part === large || part.role === 'heading' || sharesGroup(part));
}

function place(stage: Stage, parts: Region[], isWide: boolean, insertion: Insertion): void {
  const { source, layout, looks } = stage;
  const { page } = layout;
  const { before, after, host } = insertion;
  const spot = findSpot(stage, insertion, isWide);
  const { landmark, follows, mark, goesInside } = spot;
  const float = isWide && host.zone === 'main' && landmark && floatOver(page, landmark.slot, host);
  if (float) {
    if (contains(nodeAt(page, host.nodes[0]!).box, float.box, 2)) return placeBelow(stage, parts, host, landmark);
    // It floats over a band that is not the section's own, so nothing can follow it until it is back in the flow.
    looks.restyle(insertion.vessel.at.get(float.id) as Tag, IN_FLOW);
  }
  if (isWide && host.zone === 'main' && landmark && !goesInside && fillsScreen(page, mark))
    return placeBelow(stage, parts, host, landmark);
  const parent = goesInside ? (mark as Tag) : mark.parent!;
  const parentId = parent.source ?? elementAt(page, nodeAt(page, host.nodes[0] ?? host.core).parent).id;
  const room = roomIn(page, parentId);
  const near = landmark && (landmark.slot.role !== 'form' || !spot.standIn.wordCount) ? landmark.slot : spot.standIn;
  const centred = !(host.role === 'footer' && parts.length > 3) && isSetCentred(layout, near, spot.standIn, room);

  const look = looks.at(parentId, pathOf(layout, host.id).at(-1));
  const setting = settingFor(stage, parts, look, Math.min(room.width, looks.measure), centred);
  const isFigure = isWide && areFigure(parts);
  const kit = addClass((isFigure ? figureOf : kitOf)(setting, parts), isWide ? 'bs-wide' : '');
  addStyle(kit, marginsIn(host, parts[0]!, centred));
  if (parts.some(({ role }) => role === 'logo'))
    tagsIn([kit]).find(({ attributes }) => MARKS.region in attributes)!.attributes[MARKS.logo] = '';
  const indent = inkOf(layout, near).x - room.x;
  if (room.x < LEAST_MARGIN && room.width > page.width - 2 * LEAST_MARGIN) {
    const hasSpace = host.role === 'header' || styleAt(page, parentId).padding[0] >= SECTION_PADDING;
    addStyle(withinMeasure(looks, kit), hasSpace ? '' : 'margin-block:48px');
  } else if (!centred && (isWide || goesInside) && indent > 8 && indent < WIDEST_INDENT) {
    addStyle(kit, `padding-inline:${Math.min(indent, inkOf(layout, host).x - room.x)}px`);
  }
  const isInRow = parent.source !== undefined && isRow(page, parent.source);
  if (isInRow && host.zone !== 'header') {
    addClass(parent, looks.classOf('flex-wrap:wrap'));
    addStyle(kit, 'flex-basis:100%');
  }
  if (host.role === 'hero' && !isWide && !centred) followAlignment(stage, kit, parentId);
  if (host.parent === 0) liftAboveTint(layout, kit, host);
  else if (parts.some(({ wordCount }) => wordCount)) padInCard(page, kit, host, parentId);
  if (!follows && !goesInside && !isWide) takeMarginAbove(stage, kit, mark);
  if (goesInside) (follows || !landmark ? append : prepend)(parent, [kit]);
  else if (follows) insertAfter(isFigure ? pastKit(mark) : mark, [kit]);
  else insertBefore(mark, [kit]);

  const texts = [...before, ...after];
  const isTextStack =
    texts.length > 0 &&
    texts.every(
      ({ part, pieces }) =>
        (part.repeat ? !isBulky(source.tree, part) : part.wordCount) && ancestorsOf(pieces[0]!).includes(parent),
    );
  const hasRoom =
    parent.source !== undefined && !isInRow && room.width >= LEAST_FOR_COLUMNS && room.x >= LEAST_MARGIN / 2;
  const fitsHalf = ({ part, slot }: Landmark): boolean =>
    !centred ||
    part.role !== 'heading' ||
    LETTER_WIDTH * styleAt(page, slot.core).fontSize * textOf(source.tree, part.id).length <=
      (MOST_LINES * room.width) / 2;
  if (isFigure && isTextStack && hasRoom && texts.every(fitsHalf) && fitsColumn(source.tree, parts))
    setBeside(looks, parent, kit, !follows && !parts[0]!.backdrop, centred);
}

/** A text, or the words and buttons that the kit has just set after it. */
function pastKit(mark: Piece): Piece {
  const next = mark.parent!.children[mark.parent!.children.indexOf(mark) + 1];
  return next && isTag(next) && next.attributes.class?.includes('bs-kit') ? next : mark;
}

/** Whether a slot is set in the middle of its room. A button's own words always are, so its title speaks for it. */
function isSetCentred(layout: RegionTree, slot: Region, standIn: Region, room: Room): boolean {
  const { core } = slot.role === 'button' && standIn.wordCount ? standIn : slot;
  return styleAt(layout.page, core).textAlign.includes('center') || liesInMiddle(inkOf(layout, slot), room);
}

function marginsIn(host: Region, first: Region, centred: boolean): string {
  if (host.parent !== 0)
    return `margin-block:8px;gap:8px${first.role === 'icon' && !centred ? ';text-align:inherit' : ''}`;
  if (host.role !== 'header') return host.role === 'footer' ? 'margin-block:24px' : '';
  const sides = first.role === 'navigation' ? 'margin-inline:auto 24px' : centred ? '' : 'margin-inline:16px 24px';
  return `margin-block:0;align-self:center;${sides}`;
}

/** The box in which a slot is laid over its section, which then has no room to grow. */
const floatOver = (page: Page, slot: Region, host: Region): ElementNode | undefined =>
  host.nodes[0] !== page.body && host.nodes.length === 1
    ? lineageOf(page, slot.core).find(
        ({ id, box }) => id > host.nodes[0]! && box.width > STAGE_WIDTH && styleAt(page, id).position === 'absolute',
      )
    : undefined;

/** Whether an element takes all of a parent that is as tall as the window, and so leaves no room beside it. */
const fillsScreen = (page: Page, { source, parent }: Piece): boolean =>
  [source, parent?.source].every((id) => id !== undefined && nodeAt(page, id).box.height === page.viewportHeight);

/** Sets parts on a band of their own, after their section. */
function placeBelow(stage: Stage, parts: Region[], host: Region, { pieces }: Landmark): void {
  const { layout, looks } = stage;
  const top = [pieces[0]!, ...ancestorsOf(pieces[0]!)].find(({ source }) => source === host.nodes[0]) ?? pieces[0]!;
  const look = looks.at(nodeAt(layout.page, host.nodes[0]!).parent, undefined);
  const kit = addStyle(kitOf(settingFor(stage, parts, look, looks.measure, true), parts), 'margin-block:0');
  // A slide's parent is a track, on which a band would get no width.
  const band = addClass(bandOf('div', 48, [withinMeasure(looks, kit)]), looks.classOf(':has(>&){flex-wrap:wrap}'));
  insertAfter(top, [filled(band)]);
}
