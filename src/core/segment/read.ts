import { elementAt, nodesIn, styleAt } from '../page/nodes';
import type { NodeId } from '../page/page';
import type { Region, RegionId, RegionTree } from './region';

export const regionAt = (tree: RegionTree, id: RegionId): Region => tree.regions[id]!;

/** The region, then all in it, in reading order. */
export function regionsIn(tree: RegionTree, id: RegionId): Region[] {
  let last = regionAt(tree, id);
  while (last.children.length) last = regionAt(tree, last.children.at(-1)!);
  return tree.regions.slice(id, last.id + 1);
}

export const leavesOf = (tree: RegionTree, id: RegionId): Region[] =>
  regionsIn(tree, id).filter((region) => !region.children.length && region.parent >= 0);

/** The region, then each one around it, up to its section. */
export function pathOf(tree: RegionTree, id: RegionId): Region[] {
  const path = [regionAt(tree, id)];
  while (path.at(-1)!.parent > 0) path.push(regionAt(tree, path.at(-1)!.parent));
  return path;
}

/** The leaves and the repeats in a section or an item, which are what gets placed. A leaf is its own only part. */
export function partsOf(tree: RegionTree, id: RegionId): Region[] {
  const within = (region: Region): Region[] =>
    region.repeat || !region.children.length
      ? [region]
      : region.children.flatMap((child) => within(regionAt(tree, child)));
  return within(regionAt(tree, id));
}

/** What a visitor reads in a region, with white space collapsed. */
export function textOf(tree: RegionTree, id: RegionId): string {
  const { page } = tree;
  const read = (leaf: Region): string[] =>
    nodesIn(page, leaf.nodes).map((node) => {
      if (node.kind === 'element') return node.tag !== 'br' && styleAt(page, node.id).display === 'inline' ? '' : ' ';
      const isSeen = node.visibility !== 'hidden' && elementAt(page, node.id).graphic?.source !== 'glyph';
      return isSeen ? node.text : ' ';
    });
  return leavesOf(tree, id)
    .map((leaf) => (leaf.backdrop ? '' : read(leaf).join('')))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

const leavesByCore = new WeakMap<RegionTree, Map<NodeId, Region>>();

/** The leaves in an element, but for backdrops. */
export function leavesUnder(tree: RegionTree, id: NodeId): Region[] {
  if (!leavesByCore.has(tree))
    leavesByCore.set(tree, new Map(leavesOf(tree, 0).flatMap((leaf) => (leaf.backdrop ? [] : [[leaf.core, leaf]]))));
  const leaves = leavesByCore.get(tree)!;
  return nodesIn(tree.page, [id]).flatMap((node) => leaves.get(node.id) ?? []);
}
