import { type Looks } from './looks';
import { runsOf, sum } from '../../collections';
import { inkOf, titleOf } from '../../match/subject';
import { overlapY, right } from '../../page/box';
import { elementAt, holds, isPositioned, nodeAt, paints, styleAt, visibleChildren } from '../../page/nodes';
import type { NodeId, Page } from '../../page/page';
import { MARKS } from '../../plan/marks';
import { isPicture } from '../../segment/fields';
import { leavesOf, partsOf, pathOf } from '../../segment/read';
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
  tag,
  tagsIn,
} from '../dom';
import { logoSize, pictureOf } from '../pictures';
import { wordsOf } from '../semantic';
import { fillSlot } from '../slots';
import type { Stage } from '../stage';
import { type Vessel, vesselOf } from '../vessel';
import { Composer, menuEntry } from './compose';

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
const LEAST_MARGIN = 20;
const WHEN_WIDE = '@media(min-width:900px)';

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

/** Sets parts that have no slot in the layout's kit, at their place in the reading order. */
export function insertKit(stage: Stage, insertion: Insertion): void {
  const { tree } = stage.source;
  const isWide = (part: Region): boolean => {
    const { width, height } = inkOf(tree, part);
    return part.repeat
      ? height > 90 && width > 500
      : /^(picture|media|table|form)$/.test(part.role)
        ? width > 220
        : part.wordCount > 90;
  };
  const parts = insertion.parts.filter((part) => !joinsNeighbour(stage, part, insertion));
  // A few words stay with the text that they follow; from the first large thing on, the rest takes the full width.
  const isFooter = insertion.host.role === 'footer';
  // One picture among a few words is placed by itself, so that it can stand beside them.
  const [picture, ...others] = insertion.host.parent === 0 && !isFooter ? parts.filter(isWide) : [];
  if (
    picture &&
    !others.length &&
    /^(picture|media)$/.test(picture.role) &&
    parts.length > 1 &&
    parts.length <= 5 &&
    insertion.before.length + insertion.after.length
  ) {
    place(
      stage,
      parts.filter((part) => part !== picture),
      false,
      insertion,
    );
    const leads = parts[0] === picture && !insertion.before.length;
    return place(
      stage,
      [picture],
      true,
      leads ? insertion : { ...insertion, before: [...insertion.before, ...insertion.after], after: [] },
    );
  }
  const firstWide = isFooter ? 0 : insertion.host.parent === 0 ? parts.findIndex(isWide) : -1;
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

/** Small things that belong right beside a slot: half of a logo, a second button, a menu entry's drop-down. */
function joinsNeighbour(stage: Stage, part: Region, { before, after, host, vessel, inBar }: Insertion): boolean {
  const { source, layout, looks } = stage;
  const logo = part.role === 'logo' && [...before, ...after].find((landmark) => landmark.part.role === 'logo');
  const written =
    logo &&
    tagsIn([...ancestorsOf(logo.pieces[0]!).slice(0, 1), ...logo.pieces]).find(
      ({ attributes }) => attributes[MARKS.region] === String(logo.part.id),
    );
  if (logo && written) {
    const look = looks.at(elementAt(layout.page, logo.slot.core).parent, host);
    const made = isPicture(source.tree, part)
      ? pictureOf(
          source,
          part,
          `${logoSize(source.graphicOf(part)!, 24)};display:inline-block;margin-inline-end:.4em`,
          look.backdrop,
        )
      : filled(
          tag(
            'span',
            { class: look.heading, style: 'margin-inline-start:.4em;vertical-align:middle' },
            wordsOf(source, part),
          ),
        );
    if (MARKS.picture in written.attributes) insertAfter(written, [made]);
    else (part.wordCount ? append : prepend)(written, [made]);
    return true;
  }
  const previous = before.at(-1);
  if (inBar && previous && part.wordCount) {
    const entry = vessel.root.children.find(isTag);
    const links = leavesOf(source.tree, part.id)
      .filter((leaf) => leaf.wordCount)
      .map((leaf) => menuEntry(source, leaf));
    if (!entry) return false;
    if (entry.name === 'a') {
      vessel.root.children = [];
      append(vessel.root, [tag('div', { style: 'display:inline-block' }, [entry])]);
    }
    const holder = vessel.root.children.find(isTag)!;
    const submenu = holder.children.find(
      (child): child is Tag => isTag(child) && child.attributes.class === 'bs-submenu',
    );
    if (submenu) append(submenu, links);
    else append(holder, [filled(tag('ul', { class: 'bs-submenu' }, links))]);
    return true;
  }
  // A menu is too tight for its entries' icons.
  if (
    part.role === 'icon' &&
    pathOf(source.tree, part.id).some(({ role }) => role === 'navigation') &&
    before.length + after.length
  )
    return true;
  if (
    part.role === 'button' &&
    previous?.slot.role === 'button' &&
    previous.pieces.at(-1)!.parent &&
    previous.part.id + 1 === part.id
  ) {
    const control = pathOfControl(layout.page, previous.slot);
    const original = vessel.at.get(control);
    if (!original?.parent) return false;
    const copy = vesselOf(layout.page, [control]);
    fillSlot(stage, part, { ...previous.slot, nodes: [control] }, copy, vessel);
    insertAfter(original, [
      { text: ' ' },
      ...copy.root.children.map((piece) =>
        isTag(piece) ? addStyle(piece, 'margin-block:.3em;margin-inline-start:.5em') : piece,
      ),
    ]);
    previous.part = part;
    return true;
  }
  return false;
}

function pathOfControl(page: Page, slot: Region): NodeId {
  let element = elementAt(page, slot.core);
  while (element.tag !== 'a' && element.tag !== 'button') element = elementAt(page, element.parent);
  return element.id;
}

function place(stage: Stage, parts: Region[], isWide: boolean, { before, after, host, vessel }: Insertion): void {
  const { source, layout, looks } = stage;
  const { page } = layout;
  const isText = ({ slot }: Landmark): boolean => slot.wordCount > 0 || isWide;
  const previous = before.findLast(isText);
  const landmark = previous ?? after.find(isText) ?? before.at(-1) ?? after[0];
  const follows = !!landmark && before.includes(landmark);
  const slots = partsOf(layout, host.id).filter((slot) => !slot.backdrop && slot.closed === host.closed);
  const standIn = titleOf(layout, slots, false) ?? slots.find(({ wordCount }) => wordCount) ?? slots[0] ?? host;
  let mark: Piece | undefined = landmark ? landmark.pieces.at(follows ? -1 : 0)! : vessel.at.get(standIn.nodes[0]!);
  if (!mark?.parent)
    mark = [...vessel.at].find(
      ([id, piece]) => piece.parent && host.nodes.some((top) => holds(nodeAt(page, top), id)),
    )?.[1];
  mark ??= descendantsOf(vessel.root).at(-1)!;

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
  while (
    isInside(mark.parent) &&
    isCramped(mark.parent) &&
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
  const goesInside =
    isTag(mark) &&
    mark.name !== 'img' &&
    (isOutermost ||
      (!!markStyle &&
        !isWide &&
        !!landmark?.slot.wordCount &&
        (markStyle.position === 'absolute' || markStyle.display === 'table-cell')));
  const parent = goesInside ? (mark as Tag) : mark.parent!;
  const parentId = parent.source ?? elementAt(page, page.nodes[host.nodes[0] ?? host.core]!.parent).id;
  const room = roomIn(page, parentId);

  const near = landmark?.slot ?? standIn;
  const nearInk = inkOf(layout, near);
  const isCentred =
    !(host.role === 'footer' && parts.length > 3) &&
    (styleAt(page, near.core).textAlign.includes('center') ||
      (nearInk.width < 0.8 * room.width && Math.abs(nearInk.x - room.x - (room.x + room.width - right(nearInk))) < 6));
  const look = looks.at(parentId, section);
  const title =
    parts[0]!.zone === 'main'
      ? titleOf(source.tree, partsOf(source.tree, pathOf(source.tree, parts[0]!.id).at(-1)!.id), false)
      : undefined;
  const composer = new Composer(source, look, Math.min(room.width, looks.measure), stage.isDropped, title);
  const kit = filled(tag('div', { class: `bs-kit${isWide ? ' bs-wide' : ''} ${look.text}` }, composer.compose(parts)));
  addStyle(kit, isCentred ? 'text-align:center;--bs-justify:center;--bs-side:auto' : 'text-align:start');
  if (host.parent !== 0) addStyle(kit, 'margin-block:8px;gap:8px');
  if (host.role === 'header')
    addStyle(
      kit,
      `margin-block:0;align-self:center;${parts[0]!.role === 'navigation' ? 'margin-inline:auto 24px' : isCentred ? '' : 'margin-inline-end:24px'}`,
    );
  if (parts.some(({ role }) => role === 'logo'))
    tagsIn([kit]).find(({ attributes }) => MARKS.region in attributes)!.attributes[MARKS.logo] = '';
  if (room.x < LEAST_MARGIN && room.width > page.width - 2 * LEAST_MARGIN)
    addStyle(kit, `width:min(${looks.measure}px,100% - ${2 * LEAST_MARGIN}px);margin-inline:auto`);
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
    parts.length === 1 &&
    isWide &&
    /^(picture|media)$/.test(only!.role) &&
    (only!.backdrop || width < 2.2 * height) &&
    room.width >= 720 &&
    texts.length > 0 &&
    texts.every(({ part, pieces }) => part.wordCount && !part.repeat && ancestorsOf(pieces[0]!).includes(parent));
  if (isBesideText && parent.source !== undefined && room.x >= LEAST_MARGIN / 2 && !isRow(page, parent.source))
    setBeside(looks, parent, kit, !follows && !only!.backdrop);
}

/** Turns a stack of text with a picture in it into two columns, where there is room. */
function setBeside(looks: Looks, stack: Tag, picture: Tag, isFirst: boolean): void {
  const others = stack.children.filter((child): child is Tag => isTag(child) && child !== picture);
  others.forEach((child, at) =>
    addClass(child, looks.classOf(`${WHEN_WIDE}{&{grid-area:${at + 2}/${isFirst ? 2 : 1};max-width:100%}}`)),
  );
  addClass(
    picture,
    looks.classOf(
      `${WHEN_WIDE}{&{grid-area:1/${isFirst ? 1 : 2}/-1/span 1;margin:0;align-self:center}& .bs-cover{aspect-ratio:auto!important}}`,
    ),
  );
  addClass(
    stack,
    looks.classOf(
      `${WHEN_WIDE}{&{display:grid;grid-template:1fr repeat(${others.length},auto) 1fr/repeat(2,minmax(0,1fr));column-gap:56px}&::before,&::after{content:none}}`,
    ),
  );
}
