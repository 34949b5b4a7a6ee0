import { runsOf, sum } from '../../collections';
import { inkOf } from '../../match/subject';
import { overlapX, overlapY } from '../../page/box';
import { MARKS } from '../../plan/marks';
import { leavesOf, pathOf, regionAt } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addStyle, filled, type Piece, tag, type Tag } from '../dom';
import { leafOf } from './leaves';
import { LINE_HEIGHT } from './list-kinds';
import { listOf } from './lists';
import { alignment, limitedTo, type Setting } from './setting';

const NARROWEST_COLUMN = 230; // Pixels.
const NARROWEST_FOR_PAIRS = 300;
const NARROWEST_BOX = 190;
const WIDEST_MARKER = 180;
const LEAST_BALANCE = 0.35; // A column of text this much shorter than its neighbour goes above it instead.

/** Content that has no slot, in its own arrangement and in the layout's type and colours. */
export function compose(setting: Setting, parts: Region[]): Piece[] {
  const limited = limitedTo(setting, parts);
  const { tree } = setting.source;
  const ownerOf = (part: Region): Region =>
    pathOf(tree, part.id).find(({ parent }) => !parent || regionAt(tree, parent).repeat)!;
  const sections = [...new Set(parts.map(ownerOf))];
  if (sections.length < 2 || sections.some(({ role }) => role !== 'sidebar'))
    return sections.flatMap((section) => set(limited, section));
  // A sidebar's boxes, in a layout that has no sidebar, stand side by side.
  const across = Math.max(1, Math.min(sections.length, 3, Math.floor(setting.width / NARROWEST_BOX)));
  const boxes = sections.map((box) => stack(set({ ...limited, width: setting.width / across, centred: false }, box)));
  return [
    tag('div', { class: 'bs-grid', style: `--bs-across:${across};justify-content:start;${alignment(false)}` }, boxes),
  ];
}

/** The same, as one block. */
export const kitOf = (setting: Setting, parts: Region[]): Tag =>
  filled(
    tag('div', { class: `bs-kit ${setting.look.text}`, style: alignment(setting.centred) }, compose(setting, parts)),
  );

/** A picture or two, side by side if they stood so, as one block. */
export function figureOf(setting: Setting, pictures: Region[]): Tag {
  const leaves = pictures.flatMap(({ id }) => leavesOf(setting.source.tree, id)).filter(setting.isWanted);
  const cells = leaves.map((picture) => addStyle(stack(set(setting, picture)), 'flex:0 1 auto'));
  const style = `${alignment(setting.centred)}${leaves.length > 1 && overlapY(leaves[0]!.box, leaves[1]!.box) > 0 ? ';flex-direction:row;justify-content:center;align-items:center' : ''}`;
  return filled(tag('div', { class: `bs-kit ${setting.look.text}`, style }, cells));
}

export const stack = (pieces: Piece[]): Tag => tag('div', { class: 'bs-stack' }, pieces);

const childrenOf = ({ source, isWanted }: Setting, region: Region): Region[] =>
  region.children.map((id) => regionAt(source.tree, id)).filter(isWanted);

export function set(setting: Setting, region: Region): Piece[] {
  if (region.repeat) return [listOf(setting, region, set)];
  if (region.children.length) return arranged(setting, region);
  const made = leafOf(setting, region);
  made.attributes[MARKS.region] = String(region.id);
  return [made];
}

const isBeside = (a: Region, b: Region): boolean =>
  !a.backdrop &&
  !b.backdrop &&
  a.closed === b.closed &&
  overlapY(a.box, b.box) > 0.5 * Math.min(a.box.height, b.box.height) &&
  // A text that wraps under its tick has the tick within its box.
  ((a.role === 'icon' && b.role === 'text') || overlapX(a.box, b.box) < 0.5 * Math.min(a.box.width, b.box.width));

function arranged(setting: Setting, group: Region): Piece[] {
  const children = childrenOf(setting, group);
  // A picture that lay behind a section's words follows them.
  if (group.parent === 0) children.sort((a, b) => Number(a.backdrop) - Number(b.backdrop));
  // In a card the picture comes first, wherever it stood in a wide row or under its caption.
  const isCover = (region: Region): boolean =>
    !region.wordCount && inkOf(setting.source.tree, region).width > WIDEST_MARKER;
  const cover = children.find(isCover);
  const isCaptioned = children.every(
    ({ id, box }) => id === cover?.id || (cover && overlapY(box, cover.box) > 0 && overlapX(box, cover.box) > 0),
  );
  if (
    cover &&
    (isCaptioned
      ? pathOf(setting.source.tree, group.id).some(({ role }) => role === 'item')
      : group.role === 'item' && setting.width < 2 * NARROWEST_COLUMN)
  )
    return children.sort((a, b) => Number(isCover(b)) - Number(isCover(a))).flatMap((child) => set(setting, child));
  return runsOf(children, (region, row) => !isBeside(row.at(-1)!, region)).flatMap((row) =>
    row.length === 1 ? set(setting, row[0]!) : rowOf(setting, row),
  );
}

function rowOf(setting: Setting, row: Region[]): Piece[] {
  const { tree } = setting.source;
  const start = { ...setting, centred: false };
  const isSmall = (region: Region): boolean => inkOf(tree, region).height <= LINE_HEIGHT && region.wordCount <= 12;
  // In a narrow card a heading and its value would share a line only now and then.
  if (setting.width < NARROWEST_FOR_PAIRS && row.every(({ wordCount }) => wordCount) && row[0]!.role === 'heading')
    return row.flatMap((region) => set(setting, region));
  const isIconAndLines = row.length === 2 && !row[0]!.wordCount && leavesOf(tree, row[1]!.id).length > 2;
  if (row.every(isSmall) && !isIconAndLines)
    return [
      tag(
        'div',
        // A tick is never left on a line by itself.
        { class: 'bs-line', style: row.length === 2 && row[0]!.role === 'icon' ? 'flex-wrap:nowrap' : undefined },
        row.map((region) => stack(set(setting, region))),
      ),
    ];

  const isMarker = (region: Region): boolean =>
    inkOf(tree, region).width <= Math.min(WIDEST_MARKER, setting.width / 2.5) && region.wordCount < 3;
  const isAside = (region: Region): boolean => region === row.at(-1) && isSmall(region);
  if (row.length === 2 && (row.some(isMarker) || isAside(row[1]!))) {
    const cells = row.map((region) =>
      addStyle(stack(set(start, region)), isMarker(region) || isAside(region) ? 'flex:0 1 auto' : 'flex:1 1 55%'),
    );
    const wraps = row.some(isMarker) ? 'flex-wrap:nowrap;' : '';
    return [
      tag(
        'div',
        {
          class: 'bs-line',
          style: `${wraps}column-gap:${Math.max(14, Math.min(...row.map((region) => inkOf(tree, region).width)) / 5).toFixed(0)}px;align-items:start;${alignment(false)}`,
        },
        cells,
      ),
    ];
  }

  const heights = row.map((region) => sum(leavesOf(tree, region.id).filter(setting.isWanted), ({ box }) => box.height));
  const hasPicture = row.some((region) => !region.wordCount);
  const isLopsided = !hasPicture && Math.min(...heights) < LEAST_BALANCE * Math.max(...heights);
  if (isLopsided || setting.width < row.length * NARROWEST_COLUMN) return row.flatMap((region) => set(setting, region));
  const shares = row.map(({ box }) => Math.max(0.6, box.width / Math.max(...row.map((other) => other.box.width))));
  const cells = row.map((region, at) => {
    const width = (setting.width * shares[at]!) / sum(shares, (share) => share);
    return addStyle(
      stack(set({ ...start, width }, region)),
      `--bs-share:${shares[at]!.toFixed(1)}${region.wordCount ? '' : ';text-align:center'}`,
    );
  });
  return [
    tag('div', { class: 'bs-columns', style: `${alignment(false)}${hasPicture ? '' : ';align-items:start'}` }, cells),
  ];
}
