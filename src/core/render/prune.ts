import { hasReadingMatter } from '../match/bulk';
import { inkOf } from '../match/subject';
import { elementsIn, hasBackground, isPositioned, nodeAt, nodesIn, styleAt, wordsIn } from '../page/nodes';
import type { Page } from '../page/page';
import { MARKS } from '../plan/marks';
import { leavesUnder, regionAt } from '../segment/read';
import type { RegionTree } from '../segment/region';
import { closeUp, handMarginBack, handMarginOn } from './close-up';
import { addStyle, isTag, type Piece, type Tag, tagsIn } from './dom';
import { isOrnament } from './ornaments';
import { leadsIntoOther, underlines } from './orphans';
import { isRow, roomIn } from './room';
import type { Stage } from './stage';

const SPANNING = 0.85; // Of a row's width.

/** Removes all that got no content, with its decoration, and closes up the rows that it leaves. Tells whether any is left. */
export function prune(stage: Stage, piece: Piece): boolean {
  if (piece.filled || !isTag(piece)) return !!piece.filled;
  if (piece.name === 'style' || piece.name === 'svg') return false;
  const { layout } = stage;
  const { children } = piece;
  const live = new Set(children.filter((child) => prune(stage, child)));
  if (!live.size && !(MARKS.picture in piece.attributes)) return false;
  const [first, last] = [
    children.findIndex((child) => live.has(child)),
    children.findLastIndex((child) => live.has(child)),
  ];
  let hasDivider = false;
  piece.children = children.flatMap((child, at): Piece[] => {
    if (live.has(child)) hasDivider = false;
    if (live.has(child) || (!isTag(child) && !child.text.trim())) return [child];
    if (isDivider(layout, child)) {
      const endsTitle = isShortRule(layout.page, child) && !children.slice(last + 1, at).some(isTag);
      const stays = !hasDivider && at > first && (at < last || endsTitle);
      hasDivider ||= stays;
      return stays ? [child] : [{ text: ' ' }];
    }
    if (!isTag(child)) return [];
    const [before, opener] = [children.findLast((other, place) => place < at && isTag(other)), children[first]];
    const next = children.find((other, place) => place > at && live.has(other));
    const isOrphan =
      (at < first && !!before && underlines(layout, child, before)) || leadsIntoOther(layout, child, next);
    if (!isOrphan && isOrnament(stage, child, [...live])) return [child];
    if (before && isTag(before) && live.has(before)) handMarginBack(stage, child, before);
    if (at < first && isTag(opener!)) handMarginOn(stage, child, opener);
    const styles = tagsIn([child]).filter(({ name }) => name === 'style' || name === 'link');
    return isSidebar(layout, child) && keepsMeasure(stage, piece) ? [emptied(layout.page, child), ...styles] : styles;
  });
  closeUp(stage, piece, [...live].filter(isTag));
  return true;
}

/** A break, a rule, or a sign such as a dot or a bar that stands between two things. */
function isDivider(layout: RegionTree, piece: Piece): boolean {
  if (!isTag(piece)) return !/[\p{L}\p{N}]/u.test(piece.text);
  const { name, source: id } = piece;
  if (name === 'br' || name === 'hr') return true;
  return (
    (name === 'span' || name === 'li') &&
    !!id &&
    nodesIn(layout.page, [id]).some((node) => node.kind === 'text' && node.text.trim()) &&
    !wordsIn(layout.page, [id]) &&
    !leavesUnder(layout, id).length &&
    !elementsIn(layout.page, [id]).some(({ graphic }) => graphic)
  );
}

const isShortRule = (page: Page, piece: Piece): boolean =>
  isTag(piece) && piece.name === 'hr' && nodeAt(page, piece.source!).box.width < page.width / 4;

/**
 * An article keeps the measure that its column was designed for, even beside a sidebar with nothing to show. Under a
 * section that spans both, the same room would look like a hole.
 */
function keepsMeasure({ layout, source }: Stage, row: Tag): boolean {
  const { width } = roomIn(layout.page, row.source!);
  const isSpanned = layout.sections
    .map((id) => regionAt(layout, id))
    .some((section) => section.role === 'section' && inkOf(layout, section).width > SPANNING * width);
  return !isSpanned && hasReadingMatter(source.tree, regionAt(source.tree, 0));
}

function isSidebar(layout: RegionTree, { source: id, parent }: Tag): boolean {
  if (id === undefined || parent?.source === undefined || isPositioned(styleAt(layout.page, id))) return false;
  const zones = new Set(leavesUnder(layout, id).map(({ zone }) => zone));
  return (
    zones.has('sidebar') &&
    !zones.has('main') &&
    isRow(layout.page, parent.source) &&
    leavesUnder(layout, parent.source).some(({ zone }) => zone === 'main')
  );
}

function emptied(page: Page, column: Tag): Tag {
  const isPanel =
    hasBackground(styleAt(page, column.source!)) && nodeAt(page, column.source!).box.height > page.viewportHeight;
  column.children = [];
  return addStyle(column, isPanel ? '' : 'visibility:hidden');
}
