import { colorGap } from '../brand/contrast';
import { maxBy, sum } from '../collections';
import { leadOf } from '../match/lead';
import { inkOf } from '../match/subject';
import { backdropOf } from '../page/backdrop';
import { bottom } from '../page/box';
import { hasBackground, holds, lineageOf, nodeAt, styleAt } from '../page/nodes';
import type { ElementNode, NodeId, Page } from '../page/page';
import { itemsOf } from '../segment/fields';
import { leavesOf, partsOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { addClass, append, insertBefore, isTag, type Piece, remove, tag, type Tag } from './dom';
import { LEAST_MARGIN, type Room, roomIn } from './room';
import type { Stage } from './stage';
import { topsOf, type Vessel } from './vessel';

const WRAPPER = /^(div|section|article|header|footer|main|aside|nav|center)$/;
const SMALLEST_PANEL = 150; // Pixels of height.
const WIDE_ENOUGH = 0.8; // Of the room that there is.
const [LEAST_GAP, MOST_GAP] = [40, 96]; // Above and below a section's content.
const TOO_WIDE = 1.15; // Of the layout's measure.
const WIDEST_GUTTER = 64;

const PANEL_PADDING = 'box-sizing:border-box;padding:min(48px,5vw)';
const STACKED = 'display:block;height:auto;min-height:auto;max-height:none;columns:auto';
const FILLING = 'float:none;width:auto;min-width:0;max-width:none;margin-inline:0';

/** A host section, reduced to what any content can stand in. */
export interface Band {
  /** The element to fill, as wide as the layout's content. */
  frame: Tag;
  /** The layout's node whose backdrop the frame has. */
  ground: NodeId;
  width: number;
}

/** The wrappers around a section's title that hold all of the section, or that are a panel; the outermost first. */
function spineOf(layout: RegionTree, host: Region, anchor: Region): ElementNode[] {
  const { page } = layout;
  const start = anchor.repeat ? nodeAt(page, itemsOf(layout, anchor)[0]!.nodes[0]!).parent : anchor.core;
  const top = host.nodes.map((id) => nodeAt(page, id)).find((node) => holds(node, start));
  if (!top) return [];
  const leaves = leavesOf(layout, host.id).filter((leaf) => !leaf.backdrop && !leaf.closed && holds(top, leaf.core));
  const lineage = lineageOf(page, start)
    .filter(({ id }) => id >= top.id && id !== page.body)
    .reverse();
  const lead = leadOf(layout, host);
  const holdsMargins = roomIn(page, Math.max(0, top.parent)).x < LEAST_MARGIN;
  const isFrame = (element: ElementNode): boolean => {
    if (hasBackground(styleAt(page, element.id)) && element.box.height > SMALLEST_PANEL) return true;
    if (!leaves.every((leaf) => holds(element, leaf.core))) return false;
    // What holds only the title is the title's own, ornaments and all.
    return leaves.some((leaf) => !lead.includes(leaf)) || (holdsMargins && lineage.indexOf(element) < 2);
  };
  const end = lineage.findIndex(({ tag }) => !WRAPPER.test(tag));
  const wrappers = end < 0 ? lineage : lineage.slice(0, end);
  return wrappers.slice(0, wrappers.findLastIndex(isFrame) + 1);
}

const isFlexible = (page: Page, id: NodeId): boolean => /flex|grid|table/.test(styleAt(page, id).display);

/** A row that reaches out past its parent, to make up for its columns' gutters. */
const isPulledOut = (page: Page, id: NodeId): boolean => styleAt(page, id).margin[3] < 0;

/** Undoes a host's columns and heights, and keeps its paint and its margins. */
export function flatten(stage: Stage, host: Region, vessel: Vessel): Band {
  const { layout, looks } = stage;
  const { page } = layout;
  const parts = partsOf(layout, host.id).filter((part) => !part.backdrop);
  const [lead] = leadOf(layout, host);
  // A footer's copyright line may be on a strip of its own, which is no place for the rest.
  const others = parts.filter((part) => part !== lead);
  const anchor =
    (host.zone === 'main' ? lead : undefined) ?? maxBy(others, ({ wordCount }) => wordCount) ?? lead ?? host;
  const spine = spineOf(layout, host, anchor).filter(({ id }) => vessel.at.has(id));
  const top = host.nodes.find((id) => holds(nodeAt(page, id), anchor.core)) ?? host.nodes[0]!;
  const outside = top === page.body ? top : nodeAt(page, top).parent;
  const room = spine.reduce(
    (outer, element, depth) => widen(stage, element, vessel.at.get(element.id) as Tag, outer, depth > 0),
    roomIn(page, outside),
  );
  const last = spine.at(-1);
  const frame = last
    ? (vessel.at.get(last.id) as Tag)
    : wrap(topsOf(page, host).flatMap((id) => vessel.at.get(id) ?? []));

  // Where the frame is a list's own, its items held the margins.
  const indent = inkOf(layout, host).x - room.x;
  const inset = anchor.repeat && indent > LEAST_MARGIN ? Math.min(indent, WIDEST_GUTTER) : 0;
  const isUnbounded = room.x < LEAST_MARGIN / 2 || room.width > TOO_WIDE * looks.measure;
  const sides = isUnbounded
    ? [`box-sizing:border-box;padding-inline:max(${LEAST_MARGIN}px,50% - ${looks.measure / 2}px)`]
    : inset
      ? [`padding-inline:min(${inset}px,5vw)`]
      : [];
  const isBarePanel =
    !!last &&
    !isUnbounded &&
    hasBackground(styleAt(page, last.id)) &&
    styleAt(page, last.id).padding[3] < LEAST_MARGIN / 2;
  const padding = isBarePanel && !inset ? [PANEL_PADDING] : [...paddingFor(layout, host, spine), ...sides];
  addClass(frame, looks.classOf(`&&{${padding.join(';')}}`));
  return { frame, ground: last?.id ?? outside, width: isUnbounded ? looks.measure : room.width - 2 * inset };
}

/** Makes a wrapper a plain block that fills its parent, unless it already does. Returns the room inside it. */
function widen(
  { layout: { page }, looks }: Stage,
  element: ElementNode,
  copy: Tag,
  room: Room,
  isInner: boolean,
): Room {
  const { id, box, parent } = element;
  const { padding, float } = styleAt(page, id);
  const [, right, , left] = padding;
  const isWide = box.width >= WIDE_ENOUGH * Math.min(looks.measure, room.width);
  const isKept = isWide && !isPulledOut(page, id) && float === 'none' && !(isInner && isFlexible(page, parent));
  const hasGutters =
    !(isInner && isPulledOut(page, parent)) &&
    (roomIn(page, id).width >= WIDE_ENOUGH * looks.measure || Math.max(left, right) <= WIDEST_GUTTER);
  const rules = [STACKED, isKept ? '' : FILLING, hasGutters ? '' : 'padding-inline:0!important'];
  looks.restyle(copy, rules.filter(Boolean).join(';')).stretched = true;
  const outer = isKept ? box : room;
  return hasGutters ? { x: outer.x + left, width: outer.width - left - right } : outer;
}

/** The padding that gives a frame its host's space above and below, where that came from a height or a centring. */
function paddingFor(layout: RegionTree, host: Region, spine: ElementNode[]): string[] {
  const ink = inkOf(layout, host);
  const styles = spine.map(({ id }) => styleAt(layout.page, id));
  const gaps = [
    ['top', 0, ink.y - host.box.y],
    ['bottom', 2, bottom(host.box) - bottom(ink)],
  ] as const;
  return gaps.flatMap(([name, side, gap]) => {
    const given = sum(styles, ({ padding, margin }) => padding[side] + Math.max(0, margin[side]));
    const lacking = Math.min(MOST_GAP, Math.max(LEAST_GAP, gap)) - given;
    return lacking > 0 ? `padding-${name}:${(styles.at(-1)?.padding[side] ?? 0) + lacking}px` : [];
  });
}

/** A frame for a section that has no element of its own. */
function wrap(pieces: Piece[]): Tag {
  const siblings = pieces.filter(({ parent }) => parent === pieces[0]!.parent);
  const frame = tag('div', { class: 'bs-section' });
  insertBefore(pieces[0]!, [frame]);
  siblings.forEach(remove);
  append(frame, siblings);
  return frame;
}

/** A section that left the space above it to its neighbour needs its own when it follows another. */
export function keepApart({ layout, looks }: Stage, previous: Region, host: Region, laid: Piece[]): void {
  const { page, sections } = layout;
  const [top] = laid.filter(isTag);
  const at = sections.indexOf(host.id);
  if (host.zone !== 'main' || sections[at - 1] === previous.id || !at || top?.source === undefined) return;
  const [ink, { padding, margin }] = [inkOf(layout, host), styleAt(page, top.source)];
  const own = ink.y - host.box.y;
  const usual = Math.min(MOST_GAP, ink.y - bottom(inkOf(layout, regionAt(layout, sections[at - 1]!))));
  const isOtherGround =
    colorGap(backdropOf(page, top.source), backdropOf(page, previous.nodes[0] ?? previous.core)) > 3;
  const left = isOtherGround ? 0 : bottom(previous.box) - bottom(inkOf(layout, previous));
  if (own + margin[0] + left < LEAST_GAP / 2 && usual >= LEAST_GAP && ink.width < 0.95 * page.width)
    addClass(top, looks.classOf(`padding-top:${padding[0] + usual - own}px!important`));
}

/** A coloured band that follows a copy of itself runs on, with no strip of the page between them. */
export function joinBands({ layout, looks }: Stage, host: Region, above: Piece[], below: Piece[]): void {
  const [upper, lower] = [above.findLast(isTag), below.find(isTag)];
  if (!upper || lower?.source === undefined || nodeAt(layout.page, lower.source).box.width < layout.page.width) return;
  if (host.zone !== 'main' || !hasBackground(styleAt(layout.page, lower.source))) return;
  addClass(upper, looks.classOf('margin-bottom:0!important'));
  addClass(lower, looks.classOf('margin-top:0!important'));
}
