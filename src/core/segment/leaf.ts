import { area, union } from '../page/box';
import {
  hasBackground,
  hasHint,
  holds,
  isPositioned,
  lineageOf,
  nodeAt,
  styleAt,
  textsIn,
  wordsIn,
} from '../page/nodes';
import type { ElementNode, NodeId, Page } from '../page/page';
import type { Block, Sheet } from './block';
import type { Role } from './region';

/** A block for some nodes that move as one. */
export function leafOf({ page }: Sheet, role: Role, nodes: NodeId[], core: NodeId = nodes[0]!): Block {
  const visible = nodes.map((id) => nodeAt(page, id)).filter((node) => node.visibility !== 'hidden');
  const texts = textsIn(page, nodes);
  const box = union([...visible, ...texts].map((node) => node.box).filter(area));
  const isText = nodeAt(page, core).kind === 'text';
  const wrappers = lineageOf(page, core).filter((element) => visible.some((node) => holds(node, element.id)));
  return {
    role,
    nodes,
    core,
    box,
    ink: isText && role !== 'button' && role !== 'prose' ? union(texts.map((text) => text.box)) : box,
    children: [],
    repeat: false,
    closed: nodeAt(page, core).visibility === 'closed',
    backdrop: false,
    hints: [...new Set(wrappers.flatMap((element) => element.hints ?? []))],
    wordCount: wordsIn(page, nodes),
    fontSize: isText && role !== 'prose' ? styleAt(page, core).fontSize : 0,
  };
}

const LARGEST_MONOGRAM = 72; // Pixels.

/** A letter or two on a small tile, which stand for a logo or a portrait. */
export function isMonogram(page: Page, core: NodeId): boolean {
  const node = nodeAt(page, core);
  if (node.kind !== 'text' || !/^\s*\p{Lu}{1,3}\s*$/u.test(node.text)) return false;
  const { id, box } = nodeAt(page, node.parent);
  return box.width <= LARGEST_MONOGRAM && Math.abs(box.width - box.height) < 4 && hasBackground(styleAt(page, id));
}

/** The link or button that a node is in. A script may make a button of any element. */
export function controlOf(page: Page, id: NodeId): ElementNode | undefined {
  const lineage = lineageOf(page, id);
  return (
    lineage.find(({ tag }) => tag === 'a' || tag === 'button') ??
    lineage.slice(0, 2).find((element) => {
      const style = styleAt(page, element.id);
      return hasHint(element, 'button') && hasBackground(style) && !isPositioned(style);
    })
  );
}
