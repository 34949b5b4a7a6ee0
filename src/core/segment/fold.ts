import { sum } from '../collections';
import { holds, nodeAt, textsIn } from '../page/nodes';
import type { NodeId } from '../page/page';
import { type Block, isLeaf, leavesIn, type Sheet } from './block';

const MOST_REGIONS = 2000;

/** A repeat is matched as one item, however many it has. */
const matchedIn = (block: Block): Block[] => (block.repeat ? block.children.slice(0, 1) : block.children);
const sizeOf = (block: Block): number => 1 + (block.innerBoxes?.length ?? 0) + sum(matchedIn(block), sizeOf);

/** On a page with too many regions to match, turns the deepest groups of texts into prose. `splits` stay apart. */
export function foldDeepGroups({ page }: Sheet, sections: Block[], splits: readonly NodeId[]): void {
  let excess = sum(sections, sizeOf) - MOST_REGIONS;
  if (excess <= 0) return;
  const countTexts = (blocks: Block[]): number => sum(blocks, ({ nodes }) => textsIn(page, nodes).length);
  const canFold = (group: Block): boolean =>
    group.children.every(
      ({ role, closed }) => /^(heading|text|prose|quote|link|meta|price)$/.test(role) && closed === group.closed,
    ) &&
    countTexts([group]) === countTexts(leavesIn(group)) &&
    !splits.some((split) => group.nodes.some((id) => holds(nodeAt(page, id), split)));
  const groupsIn = (blocks: Block[]): Block[] =>
    blocks.flatMap(({ children }) => children).filter((block) => !isLeaf(block) && !block.repeat);

  const levels: Block[][] = [];
  for (let level = groupsIn(sections); level.length; level = groupsIn(level)) levels.unshift(level);
  for (const group of levels.flat()) {
    if (excess <= 0) return;
    if (!canFold(group)) continue;
    excess -= sum(group.children, sizeOf);
    Object.assign(group, { role: 'prose', children: [] });
  }
}
