import { runsOf, sum } from '../../collections';
import { isBulky } from '../../match/plain';
import { inkOf, titleOf } from '../../match/subject';
import { right } from '../../page/box';
import { elementAt, holds, lineageOf, nodeAt, paints, styleAt } from '../../page/nodes';
import type { Page } from '../../page/page';
import { MARKS } from '../../plan/marks';
import { partsOf, pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import {
  addClass,
  addStyle,
  ancestorsOf,
  append,
  descendantsOf,
  filled,
  insertAfter,
  insertBefore,
  isTag,
  type Piece,
  prepend,
  type Tag,
  tagsIn,
} from '../dom';
import { isRow, LEAST_MARGIN, roomIn } from '../room';
import type { Stage } from '../stage';
import type { Vessel } from '../vessel';
import { setBeside } from './beside';
import { figureOf, kitOf } from './compose';
import { joinsNeighbour } from './neighbours';
import { bandOf, settingFor, withinMeasure } from './setting';

/** A part that has its slot, and so marks a place in the reading order. */
export interface Landmark {
  part: Region;
  slot: Region;
  pieces: Piece[];
}

export interface Insertion {
  /** Neighbouring parts that have no slot. */
  parts: Region[];
  before: Landmark[];
  after: Landmark[];
  host: Region;
  vessel: Vessel;
  inBar: boolean;
}

const PHRASING =
  /^(a|button|p|h[1-6]|span|label|ul|ol|dl|tr|tbody|thead|table|picture|strong|em|small|time|summary|blockquote)$/;

/** Sets parts that have no slot in the layout's kit, at their place in the reading order. */
export function insertKit(stage: Stage, insertion: Insertion): void {
  const { tree } = stage.source;
  const isWide = (part: Region): boolean => isBulky(tree, part) || part.backdrop;
  const parts = insertion.parts.filter((part) => !joinsNeighbour(stage, part, insertion));
  // A few words stay with the text that they follow; from the first large thing on, the rest takes the full width.
  const isFooter = insertion.host.role === 'footer';
  // One picture among a few words is placed by itself, so that it can stand beside them.
  const pictures = insertion.host.parent === 0 && !isFooter ? parts.filter(isWide) : [];
  const isFigure = pictures.length <= 2 && pictures.every(({ role }) => /^(picture|media)$/.test(role));
  if (
    pictures.length &&
    isFigure &&
    parts.length > pictures.length &&
    parts.length <= 6 &&
    insertion.before.length + insertion.after.length
  ) {
    place(
      stage,
      parts.filter((part) => !pictures.includes(part)),
      false,
      insertion,
    );
    const leads = parts[0] === pictures[0] && !insertion.before.length;
    const last = { ...insertion, before: [...insertion.before, ...insertion.after], after: [] };
    return place(stage, pictures, true, leads ? insertion : last);
  }
  const opens =
    !insertion.before.length &&
    insertion.after.some(({ slot }) => slot.repeat) &&
    insertion.host.parent === 0 &&
    insertion.host.zone === 'main';
  const firstWide = isFooter || opens ? 0 : insertion.host.parent === 0 ? parts.findIndex(isWide) : -1;
  const leadsIn = (at: number): boolean =>
    parts
      .slice(at, firstWide)
      .every(
        (part, offset) =>
          offset > 0 ||
          part.role === 'heading' ||
          (pathOf(tree, parts[firstWide]!.id)[1] === pathOf(tree, part.id)[1] && pathOf(tree, part.id).length > 2),
      );
  const cut =
    firstWide < 0 || !parts.length
      ? parts.length
      : insertion.before.length
        ? parts.findIndex((_, at) => leadsIn(at))
        : 0;
  const isLong = sum(parts.slice(0, cut), (part) => inkOf(tree, part).height) > 420 && insertion.host.parent === 0;
  for (const run of runsOf(parts, (part) => parts.indexOf(part) === cut && !isLong).reverse()) {
    place(stage, run, isLong || parts.indexOf(run[0]!) >= cut, insertion);
  }
}

function place(stage: Stage, parts: Region[], isWide: boolean, { before, after, host, vessel }: Insertion): void {
  const { source, layout, looks } = stage;
  const { page } = layout;
  const isText = ({ slot }: Landmark): boolean => slot.wordCount > 0 || isWide;
  const previous = before.findLast(isText);
  const landmark = previous ?? after.find(isText) ?? before.at(-1) ?? after[0];
  if (isWide && host.zone === 'main' && landmark && floatsOver(page, landmark.slot, host))
    return placeBelow(stage, parts, host, vessel);
  const follows = !!landmark && before.includes(landmark);
  const slots = partsOf(layout, host.id).filter((slot) => !slot.backdrop && slot.closed === host.closed);
  const standIn = titleOf(layout, slots, false) ?? slots.find(({ wordCount }) => wordCount) ?? slots[0] ?? host;
  let mark: Piece | undefined = landmark ? landmark.pieces.at(follows ? -1 : 0)! : vessel.at.get(standIn.nodes[0]!);
  if (!mark?.parent)
    mark = [...vessel.at].find(
      ([id, piece]) => piece.parent && host.nodes.some((top) => holds(nodeAt(page, top), id)),
    )?.[1];
  mark ??= descendantsOf(vessel.root).at(-1)!;

  // What wraps only a title may draw its rule, so nothing else goes in there.
  const isTitles = (parent: Tag | undefined): parent is Tag =>
    parent?.name === 'header' &&
    !!landmark?.slot.nodes.some((id) => holds(nodeAt(page, id), parent.source ?? -1)) &&
    !host.nodes.includes(parent.source!);
  while (isTitles(mark.parent)) mark = mark.parent;
  const section = pathOf(layout, host.id).at(-1)!;
  const span = inkOf(layout, host);
  const isInside = (parent: Tag | undefined): parent is Tag =>
    !!parent &&
    parent !== vessel.root &&
    (parent.source === undefined ||
      (vessel.at.get(parent.source) === parent && host.nodes.some((id) => holds(nodeAt(page, id), parent.source!))));
  const isCramped = (parent: Tag): boolean => {
    if (parent.source === undefined || PHRASING.test(parent.name) || MARKS.menu in parent.attributes) return true;
    const style = styleAt(page, parent.source);
    const { width } = roomIn(page, parent.source);
    if (style.display.startsWith('inline') || style.display === 'contents') return true;
    if (!isWide) return isRow(page, parent.source) && section.zone !== 'header';
    const outer = parent.parent?.source === undefined ? undefined : roomIn(page, parent.parent.source);
    const hasWiderFrame = !!outer && outer.width > width + 60 && outer.x >= LEAST_MARGIN;
    return (
      isRow(page, parent.source) ||
      width < 0.85 * Math.min(span.width, looks.measure) ||
      (hasWiderFrame && width < 0.8 * looks.measure && isInside(parent.parent))
    );
  };
  const holdsLaterText = (parent: Tag): boolean =>
    follows &&
    host.zone === 'main' &&
    !isRow(page, parent.source ?? 0) &&
    after.some(({ part, pieces }) => part.role === 'heading' && ancestorsOf(pieces[0]!).includes(parent));
  while (
    isInside(mark.parent) &&
    isCramped(mark.parent) &&
    (PHRASING.test(mark.parent.name) || !holdsLaterText(mark.parent)) &&
    (isInside(mark.parent.parent) || PHRASING.test(mark.parent.name))
  )
    mark = mark.parent;
  // Beside the outermost element of an item there is only the next item, so the kit goes inside it.
  const markStyle = isTag(mark) && mark.source !== undefined ? styleAt(page, mark.source) : undefined;
  const isOutermost =
    !isInside(mark.parent) &&
    isTag(mark) &&
    !!markStyle &&
    (host.parent !== 0 ||
      (host.nodes.length === 1 &&
        !PHRASING.test(mark.name) &&
        (paints(markStyle) || isRow(page, nodeAt(page, mark.source!).parent))));
  // A section's inner frame holds its margins, so what is added belongs within it.
  const isPadded =
    host.parent === 0 &&
    !!markStyle &&
    isTag(mark) &&
    !PHRASING.test(mark.name) &&
    markStyle.padding[follows ? 2 : 0] >= 32 &&
    !paints(markStyle) &&
    !(mark.stretched && isRow(page, mark.source!));
  const goesInside =
    isTag(mark) &&
    mark.name !== 'img' &&
    (isOutermost ||
      isPadded ||
      (!!markStyle &&
        !isWide &&
        !!landmark?.slot.wordCount &&
        (markStyle.position === 'absolute' || markStyle.display === 'table-cell')));
  const parent = goesInside ? (mark as Tag) : mark.parent!;
  const parentId = parent.source ?? elementAt(page, page.nodes[host.nodes[0] ?? host.core]!.parent).id;
  const room = roomIn(page, parentId);

  const near = landmark && (landmark.slot.role !== 'form' || !standIn.wordCount) ? landmark.slot : standIn;
  const nearInk = inkOf(layout, near);
  const isCentred =
    !(host.role === 'footer' && parts.length > 3) &&
    (styleAt(page, (near.role === 'button' && standIn.wordCount ? standIn : near).core).textAlign.includes('center') ||
      (nearInk.width < 0.8 * room.width && Math.abs(nearInk.x - room.x - (room.x + room.width - right(nearInk))) < 6));
  const look = looks.at(parentId, section);
  const setting = settingFor(stage, parts, look, Math.min(room.width, looks.measure), isCentred);
  const isFigure = isWide && parts.length <= 2 && parts.every(({ role }) => /^(picture|media)$/.test(role));
  const kit = addClass((isFigure ? figureOf : kitOf)(setting, parts), isWide ? 'bs-wide' : '');
  if (host.parent !== 0) addStyle(kit, 'margin-block:8px;gap:8px');
  if (host.role === 'footer') addStyle(kit, 'margin-block:24px');
  if (host.role === 'header')
    addStyle(
      kit,
      `margin-block:0;align-self:center;${parts[0]!.role === 'navigation' ? 'margin-inline:auto 24px' : isCentred ? '' : 'margin-inline:16px 24px'}`,
    );
  if (parts.some(({ role }) => role === 'logo'))
    tagsIn([kit]).find(({ attributes }) => MARKS.region in attributes)!.attributes[MARKS.logo] = '';
  if (room.x < LEAST_MARGIN && room.width > page.width - 2 * LEAST_MARGIN)
    addStyle(
      kit,
      `width:min(${looks.measure}px,100% - ${2 * LEAST_MARGIN}px);margin-inline:auto${host.role === 'header' || styleAt(page, parentId).padding[0] >= 32 ? '' : ';margin-block:48px'}`,
    );
  else if (nearInk.x - room.x > 8 && !isCentred && (isWide || goesInside) && nearInk.x - room.x < 64)
    addStyle(kit, `padding-inline:${Math.min(nearInk.x, span.x) - room.x}px`);
  if (parent.source !== undefined && isRow(page, parent.source) && section.zone !== 'header') {
    addClass(parent, looks.classOf('flex-wrap:wrap'));
    addStyle(kit, 'flex-basis:100%');
  }
  if (goesInside) (follows || !landmark ? append : prepend)(parent, [kit]);
  else (follows ? insertAfter : insertBefore)(mark, [kit]);
  const texts = [...before, ...after];
  const [only] = parts;
  const { width, height } = inkOf(source.tree, only!);
  const isBesideText =
    isFigure &&
    (only!.backdrop || width < 2.2 * height || width < source.page.width / 2) &&
    room.width >= 720 &&
    texts.length > 0 &&
    texts.every(({ part, pieces }) => part.wordCount && !part.repeat && ancestorsOf(pieces[0]!).includes(parent));
  if (isBesideText && parent.source !== undefined && room.x >= LEAST_MARGIN / 2 && !isRow(page, parent.source))
    setBeside(looks, parent, kit, !follows && !only!.backdrop, isCentred);
}

/** Whether a slot is laid over its section, which then has no room to grow. */
const floatsOver = (page: Page, slot: Region, host: Region): boolean =>
  lineageOf(page, slot.core).some(
    ({ id, box }) => id > host.nodes[0]! && box.width > 300 && styleAt(page, id).position === 'absolute',
  );

/** Sets parts on a band of their own, after their section. */
function placeBelow(stage: Stage, parts: Region[], host: Region, vessel: Vessel): void {
  const { layout, looks } = stage;
  const top = vessel.at.get(host.nodes.at(-1)!)!;
  const look = looks.at(nodeAt(layout.page, host.nodes.at(-1)!).parent, undefined);
  const kit = kitOf(settingFor(stage, parts, look, looks.measure, true), parts);
  insertAfter(top, [filled(bandOf('div', 48, [withinMeasure(looks, kit)]))]);
}
