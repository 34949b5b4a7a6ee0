import { regionAt, textOf } from './read';
import type { RegionId, RegionTree } from './region';

/** A tree as text: one indented line for each region. */
export function outlineOf(tree: RegionTree, id: RegionId = 0, depth = -1): string {
  const { role, children, backdrop, closed } = regionAt(tree, id);
  const text = children.length ? '' : textOf(tree, id).slice(0, 40).trim();
  const line = [role, backdrop && '(backdrop)', closed && '(closed)', text && `"${text}"`].filter(Boolean).join(' ');
  const lines = children.map((child) => outlineOf(tree, child, depth + 1));
  return (depth < 0 ? lines : ['  '.repeat(depth) + line, ...lines]).join('\n');
}
