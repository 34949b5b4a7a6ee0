import { maxBy } from '../../collections';
import { isBulky } from '../../match/bulk';
import { inkOf, titleOf } from '../../match/subject';
import { holds, nodeAt, paints, styleAt } from '../../page/nodes';
import type { NodeId, Page } from '../../page/page';
import { MARKS } from '../../plan/marks';
import { partsOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { ancestorsOf, descendantsOf, isTag, type Piece, type Tag } from '../dom';
import { isRow, LEAST_MARGIN, roomIn } from '../room';
import type { Stage } from '../stage';
import type { Vessel } from '../vessel';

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

/** Where in a host's markup the kit goes. */
export interface Spot {
  /** The slot that it is set by: the nearest text before it, or else after it. */
  landmark: Landmark | undefined;
  follows: boolean;
  /** The host's title or first text, which shows how the host is set. */
  standIn: Region;
  /** The kit goes beside this, or inside it. */
  mark: Piece;
  goesInside: boolean;
}

const PHRASING =
  /^(a|button|p|h[1-6]|span|label|ul|ol|dl|tr|tbody|thead|table|picture|strong|em|small|time|summary|blockquote)$/;
const WIDE_ENOUGH = 0.85; // Of a section's content.
const CLEARLY_WIDER = 60; // Pixels.
export const SECTION_PADDING = 32;

/** The nearest place to a part's neighbours in reading order that can hold a block, or a wide one. */
export function findSpot(stage: Stage, insertion: Insertion, isWide: boolean): Spot {
  const { layout } = stage;
  const { page } = layout;
  const { before, after, host, vessel } = insertion;
  const isText = ({ slot }: Landmark): boolean =>
    slot.wordCount > 0 || isWide || (slot.repeat && isBulky(layout, slot));
  const last = before.findLast(isText);
  // A layout may have its dates and tags above the title, and running text does not follow them there.
  const title =
    last && insertion.parts.some(({ role }) => role === 'text' || role === 'prose')
      ? before.findLast(({ part, slot }) => part.role === 'heading' && slot.id > last.slot.id)
      : undefined;
  const landmark =
    title ??
    last ??
    (before.length ? after.find(isText) : maxBy(after.filter(isText), ({ slot }) => -slot.id)) ??
    before.at(-1) ??
    after[0];
  const follows = !!landmark && before.includes(landmark);
  const slots = partsOf(layout, host.id).filter((slot) => !slot.backdrop && slot.closed === host.closed);
  const standIn = titleOf(layout, slots, false) ?? slots.find(({ wordCount }) => wordCount) ?? slots[0] ?? host;
  const isHosts = (id: NodeId): boolean => host.nodes.some((top) => holds(nodeAt(page, top), id));
  const nearest = landmark ? landmark.pieces.at(follows ? -1 : 0) : vessel.at.get(standIn.nodes[0]!);
  const isThere = (piece: Piece | undefined): piece is Piece => !!piece && ancestorsOf(piece).includes(vessel.root);
  let mark = isThere(nearest)
    ? nearest
    : ([...vessel.at].find(([id, piece]) => isHosts(id) && isThere(piece))?.[1] ?? descendantsOf(vessel.root).at(-1)!);

  // What wraps only a title may draw its rule, so nothing else goes in there.
  const isTitles = (parent: Tag | undefined): parent is Tag =>
    parent?.name === 'header' &&
    !!landmark?.slot.nodes.some((id) => holds(nodeAt(page, id), parent.source ?? -1)) &&
    !host.nodes.includes(parent.source!);
  while (isTitles(mark.parent)) mark = mark.parent;

  const isInside = (parent: Tag | undefined): parent is Tag =>
    !!parent &&
    parent !== vessel.root &&
    (parent.source === undefined || (vessel.at.get(parent.source) === parent && isHosts(parent.source)));
  const holdsLaterHeading = (parent: Tag): boolean =>
    follows &&
    host.zone === 'main' &&
    !isRow(page, parent.source ?? 0) &&
    after.some(({ part, pieces }) => part.role === 'heading' && ancestorsOf(pieces[0]!).includes(parent));
  const hasToLeave = (parent: Tag): boolean =>
    PHRASING.test(parent.name) ||
    (isInside(parent.parent) && isCramped(stage, host, parent, isWide) && !holdsLaterHeading(parent));
  while (isInside(mark.parent) && hasToLeave(mark.parent)) mark = mark.parent;

  const spot = { landmark, follows, standIn, mark };
  return { ...spot, goesInside: belongsWithin(page, host, spot, !isInside(mark.parent), isWide) };
}

function isCramped(
  { layout, looks }: Stage,
  host: Region,
  { source, parent, attributes }: Tag,
  isWide: boolean,
): boolean {
  const { page } = layout;
  if (source === undefined || MARKS.menu in attributes || /^(inline|contents$)/.test(styleAt(page, source).display))
    return true;
  if (!isWide) return isRow(page, source) && host.zone !== 'header';
  const { width } = roomIn(page, source);
  const outer = parent?.source === undefined ? undefined : roomIn(page, parent.source);
  const hasWiderFrame = !!outer && outer.width > width + CLEARLY_WIDER && outer.x >= LEAST_MARGIN;
  return (
    isRow(page, source) ||
    width < WIDE_ENOUGH * Math.min(inkOf(layout, host).width, looks.measure) ||
    (hasWiderFrame && width < 0.8 * looks.measure)
  );
}

/** Whether the kit would be out of place beside its mark. */
function belongsWithin(
  page: Page,
  host: Region,
  spot: Omit<Spot, 'goesInside'>,
  isOutermost: boolean,
  isWide: boolean,
): boolean {
  const { mark, follows, landmark } = spot;
  if (!isTag(mark) || mark.source === undefined || mark.name === 'img') return false;
  const style = styleAt(page, mark.source);
  const isSection = host.parent === 0;
  const isBlock = !PHRASING.test(mark.name);
  // Beside the outermost element of an item or a band there is only the next one.
  const isWhole =
    isOutermost &&
    (!isSection ||
      (host.nodes.length === 1 && isBlock && (paints(style) || isRow(page, nodeAt(page, mark.source).parent))));
  // A section's inner frame holds its margins.
  const isPadded =
    isSection &&
    isBlock &&
    style.padding[follows ? 2 : 0] >= SECTION_PADDING &&
    !paints(style) &&
    !(mark.stretched && isRow(page, mark.source));
  const isPlacedText =
    !isWide && !!landmark?.slot.wordCount && (style.position === 'absolute' || style.display === 'table-cell');
  return isWhole || isPadded || isPlacedText;
}
