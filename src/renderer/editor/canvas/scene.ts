import { area, bottom, right, type Box } from '../../../core/page/box';
import type { Side } from '../../../core/project/edit';
import { pathOf, regionAt } from '../../../core/segment/read';
import type { RegionId, RegionTree } from '../../../core/segment/region';
import { isDoubtful, partnersOf, PLAIN_COLOR, tagOf, type Board, type Place } from '../state/board';
import { innerOf, kindOf, levelsOf } from '../state/regions';
import { selectedPlace, type Selection } from '../state/store';
import type { Point } from './camera';

/** A region as the canvas draws it. */
export interface Mark {
  id: RegionId;
  /** In page pixels. */
  box: Box;
  color: string;
  label: string;
  isSection: boolean;
  isMatched: boolean;
  isLeftOut: boolean;
  /** Outside the section being worked on. */
  isFaint: boolean;
  /** Selected, or the partner of what is. */
  isSelected: boolean;
  /** Its parts are drawn too. */
  isOpen: boolean;
}

const MAX_LABELS = 3;

/** The sections, and what is inside each level down to the selection. Everything else stays folded. */
export function marksOf(board: Board, selection: Selection | undefined): Record<Side, Mark[]> {
  const selected = selection?.ids.map((id) => ({ side: selection.side, id })) ?? [];
  const focus = selectedPlace({ selection });
  const partners = focus ? partnersOf(board, focus) : [];
  const chosen = [...selected, ...partners];
  const opened = (side: Side): RegionId[] => {
    const place = [focus, partners[0]].find((candidate) => candidate?.side === side);
    const levels = place ? levelsOf(board[side], place.id) : [];
    return levels.filter((id) => side === 'layout' || board.linkOf.get(id)?.how !== 'dropped');
  };
  const shown = (side: Side, more: Place[]): Set<RegionId> =>
    new Set([
      ...[0, ...opened(side)].flatMap((id) => innerOf(board[side], id)),
      ...more.flatMap((place) => (place.side === side ? place.id : [])),
    ]);
  const content = shown('content', chosen);
  const layout = shown('layout', [
    ...chosen,
    ...[...content].flatMap((id) => partnersOf(board, { side: 'content', id })),
  ]);

  const mark = (side: Side, id: RegionId, owners: RegionId[]): Mark => {
    const link = side === 'content' ? board.linkOf.get(id) : undefined;
    const isMatched = side === 'layout' ? owners.length > 0 : partnersOf(board, { side, id }).length > 0;
    const isLeftOut = link?.how === 'dropped';
    const labels = owners.slice(0, MAX_LABELS).map((owner) => tagOf(board, owner).label);
    const note = isLeftOut
      ? ' left out'
      : link?.pinned
        ? ' ✓'
        : isDoubtful(link)
          ? '?'
          : owners.length > MAX_LABELS
            ? '…'
            : '';
    const isSelected = chosen.some((place) => place.side === side && place.id === id);
    const owner =
      owners.find((candidate) => chosen.some((place) => place.side === 'content' && place.id === candidate)) ??
      owners[0];
    return {
      id,
      box: regionAt(board[side], id).box,
      color: owner !== undefined && (isMatched || isSelected) ? tagOf(board, owner).color : PLAIN_COLOR,
      label: labels.join(', ') + note,
      isSection: board[side].sections.includes(id),
      isMatched,
      isLeftOut,
      isFaint: !!focus && board[side].sections.includes(id) && !opened(side).includes(id) && !isLeftOut,
      isSelected,
      isOpen: opened(side).includes(id) && innerOf(board[side], id).length > 0,
    };
  };
  const ownersOf = (id: RegionId): RegionId[] =>
    partnersOf(board, { side: 'layout', id })
      .map((place) => place.id)
      .filter((owner) => content.has(owner));
  const isOnPicture = (side: Side, id: RegionId): boolean => !regionAt(board[side], id).closed;
  return {
    content: [...content].filter((id) => isOnPicture('content', id)).map((id) => mark('content', id, [id])),
    layout: [...layout].filter((id) => isOnPicture('layout', id)).map((id) => mark('layout', id, ownersOf(id))),
  };
}

/** The smallest of some regions at a point. `slack` in page pixels makes thin ones easier to hit. */
export function regionAmong(tree: RegionTree, ids: RegionId[], { x, y }: Point, slack: number): RegionId | undefined {
  const hits = (reach: number): RegionId[] =>
    ids.filter((id) => {
      const { box, closed } = regionAt(tree, id);
      return !closed && x >= box.x - reach && x <= right(box) + reach && y >= box.y - reach && y <= bottom(box) + reach;
    });
  const size = (id: RegionId): number => area(regionAt(tree, id).box);
  const smallest = (among: RegionId[]): RegionId | undefined => among.toSorted((a, b) => size(a) - size(b) || b - a)[0];
  const exact = smallest(hits(0));
  // A near miss may go deeper than the exact hit, but never over to its neighbour.
  return smallest(
    hits(slack).filter((id) => exact === undefined || pathOf(tree, id).some((outer) => outer.id === exact)),
  );
}

/** The layout regions that a content region can go into: those of its own kind. */
export function targetsFor({ content, layout }: Board, id: RegionId): RegionId[] {
  const kind = kindOf(content, regionAt(content, id));
  return layout.regions.filter((region) => region.id > 0 && kindOf(layout, region) === kind).map((region) => region.id);
}
