import { maxBy, sum } from '../collections';
import { area, type Box, overlapY, union } from '../page/box';
import type { NodeId, Page } from '../page/page';
import type { Side } from '../project/edit';
import type { Region, Role } from './region';

/** A region while the tree is still being shaped. */
export interface Block extends Pick<
  Region,
  'role' | 'box' | 'nodes' | 'repeat' | 'closed' | 'backdrop' | 'core' | 'hints' | 'wordCount'
> {
  children: Block[];
  /** The boxes of the elements that it took in and that are clearly smaller, from the inside out. */
  innerBoxes?: Box[];
  /** The extent of what it shows, without its padding. */
  ink: Box;
  /** The size of its text; for a group, the largest. */
  fontSize: number;
}

/** A page, with the size of its running text. */
export interface Sheet {
  page: Page;
  bodySize: number;
  side: Side;
}

/** The first node of a block, or the element whose background it is. */
export const nodeOf = (block: Block): NodeId => block.nodes[0] ?? block.core;
export const isLeaf = (block: Block): boolean => !block.children.length;
export const leavesIn = (block: Block): Block[] => (isLeaf(block) ? [block] : block.children.flatMap(leavesIn));
export const blocksIn = (block: Block): Block[] => [block, ...block.children.flatMap(blocksIn)];

/** The blocks that take room where they stand: not the closed ones, and not backdrops. */
export function inFlow(blocks: Block[]): Block[] {
  const open = blocks.filter((block) => !block.closed && !block.backdrop);
  return open.length ? open : blocks;
}

export const areSideBySide = (a: Block, b: Block): boolean =>
  overlapY(a.box, b.box) > 0.5 * Math.min(a.box.height, b.box.height) &&
  Math.abs(a.box.x - b.box.x) > 0.5 * Math.min(a.box.width, b.box.width);

/** A group with no element of its own. */
export function groupOf(children: Block[], role: Role = 'group'): Block {
  const closed = children.every((child) => child.closed);
  const placed = closed ? children : children.filter((child) => !child.closed);
  return {
    role,
    children,
    box: union(placed.map((child) => child.box)),
    ink: union(inFlow(children).map((child) => child.ink)),
    nodes: children.flatMap((child) => child.nodes),
    repeat: false,
    closed,
    backdrop: false,
    core: maxBy(children, (child) => child.wordCount + area(child.ink) / 1e9)!.core,
    hints: [],
    wordCount: sum(children, (child) => child.wordCount),
    fontSize: maxBy(children, (child) => child.fontSize)!.fontSize,
  };
}

export const groupUnlessAlone = (blocks: Block[]): Block => (blocks.length > 1 ? groupOf(blocks) : blocks[0]!);

/** Whether a closed panel waits beside the page. */
export const isDrawer = (page: Page, { box }: { box: Box }): boolean =>
  box.height >= page.viewportHeight / 2 &&
  box.width < page.width / 2 &&
  (box.x + box.width <= 0 || box.x >= page.width);

/** A block with some of what it holds taken out. */
export function without(block: Block, gone: Block[]): Block | undefined {
  if (gone.includes(block)) return undefined;
  if (isLeaf(block) || !blocksIn(block).some((inner) => gone.includes(inner))) return block;
  const children = block.children.flatMap((child) => without(child, gone) ?? []);
  return children.length > 1
    ? { ...groupOf(children, block.role), repeat: block.repeat, hints: block.hints }
    : children[0];
}
