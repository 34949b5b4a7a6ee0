import { holds, nodeAt } from '../page/nodes';
import type { NodeId } from '../page/page';
import { leavesOf, pathOf, regionAt } from './read';
import type { Region, RegionId, RegionRef, RegionTree } from './region';

export function refOf(tree: RegionTree, id: RegionId): RegionRef {
  const leaves = leavesOf(tree, id);
  const region = regionAt(tree, id);
  return { first: (leaves[0] ?? region).core, last: (leaves.at(-1) ?? region).core, role: region.role };
}

function leafAt(tree: RegionTree, node: NodeId): Region | undefined {
  const leaves = leavesOf(tree, 0);
  return (
    leaves.find((leaf) => leaf.core === node) ??
    leaves.find((leaf) => !leaf.backdrop && leaf.nodes.some((id) => holds(nodeAt(tree.page, id), node)))
  );
}

/** The smallest region that holds both ends, or the one around it that has the same leaves and the named role. */
export function resolveRef(tree: RegionTree, ref: RegionRef): RegionId | undefined {
  const [first, last] = [leafAt(tree, ref.first), leafAt(tree, ref.last)];
  if (!first || !last) return undefined;
  const around = new Set(pathOf(tree, last.id));
  const shared = pathOf(tree, first.id).filter((region) => around.has(region));
  const size = (region: Region): number => leavesOf(tree, region.id).length;
  return (shared.find((region) => region.role === ref.role && size(region) === size(shared[0]!)) ?? shared[0])?.id;
}
