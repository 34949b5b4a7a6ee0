import { holds, nodeAt } from '../page/nodes';
import type { NodeId } from '../page/page';
import type { Edit } from '../project/edit';
import { type Block, blocksIn, groupOf, groupUnlessAlone, isLeaf, leavesIn, type Sheet } from './block';
import { leafOf } from './leaf';
import type { RegionRef } from './region';
import type { Piece } from './sections';

/** A node in each leaf that the designer has split. Leaves are split while they are made. */
export const proseSplits = (edits: readonly Edit[]): NodeId[] =>
  edits.flatMap((edit) => (edit.kind === 'split' && edit.region.first === edit.region.last ? edit.region.first : []));

const isNamedBy = (block: Block, { first, last }: RegionRef): boolean => {
  const cores = leavesIn(block).map((leaf) => leaf.core);
  return cores[0] === first && cores.at(-1) === last;
};

/** Carries out the designer's splits of sections and lists, and merges. */
export function reshape(sheet: Sheet, pieces: Piece[], edits: readonly Edit[]): Piece[] {
  return edits.reduce((current, edit) => {
    if (edit.kind === 'split') return current.flatMap((piece) => split(piece, edit.region));
    return edit.kind === 'merge' ? merge(sheet, current, edit.regions) : current;
  }, pieces);
}

function split(piece: Piece, ref: RegionRef): Piece[] {
  const { block, zone } = piece;
  if (block.role === ref.role && isNamedBy(block, ref) && zone !== 'header' && zone !== 'footer') {
    const parts =
      block.children.length === 1 && !isLeaf(block.children[0]!) ? block.children[0]!.children : block.children;
    const role = zone === 'sidebar' ? 'sidebar' : 'section';
    return parts.map((part, index) => ({ zone, block: groupOf([part], index ? role : block.role) }));
  }
  const list = blocksIn(block).find((inner) => inner.repeat && inner.role === ref.role && isNamedBy(inner, ref));
  if (list) Object.assign(list, { repeat: false, role: 'group' });
  return [piece];
}

function merge(sheet: Sheet, pieces: Piece[], refs: RegionRef[]): Piece[] {
  const isChosen = (block: Block): boolean => refs.some((ref) => isNamedBy(block, ref));
  const sections = pieces.filter(({ block }) => refs.some((ref) => ref.role === block.role && isNamedBy(block, ref)));
  if (sections.length > 1) {
    const [first] = sections as [Piece];
    const block = groupOf(
      sections.map((piece) => ({ ...piece.block, role: 'group' })),
      first.block.role,
    );
    return pieces.flatMap((piece) => (piece === first ? { ...first, block } : sections.includes(piece) ? [] : piece));
  }
  const cores = refs.flatMap(({ first, last }) => [first, last]);
  const holdsAny = (block: Block): boolean =>
    isChosen(block) || block.nodes.some((id) => cores.some((core) => holds(nodeAt(sheet.page, id), core)));
  const parent = pieces
    .flatMap(({ block }) => blocksIn(block))
    .find((block) => block.children.filter((child) => !child.backdrop && holdsAny(child)).length > 1);
  if (!parent) return pieces;
  const from = parent.children.findIndex((child) => !child.backdrop && holdsAny(child));
  const chosen = parent.children.slice(from, parent.children.findLastIndex(holdsAny) + 1);
  const group = groupUnlessAlone(chosen);
  // Texts that are merged read on as one.
  const merged = leavesIn(group).every((leaf) => leaf.fontSize || leaf.role === 'prose')
    ? leafOf(sheet, 'prose', group.nodes, group.core)
    : group;
  parent.children.splice(from, chosen.length, merged);
  if (parent.repeat && parent.children.length < 2) Object.assign(parent, { repeat: false, role: 'group' });
  return pieces;
}
