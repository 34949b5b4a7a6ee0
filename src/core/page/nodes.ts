import { type Box, right } from './box';
import type { ElementNode, Graphic, Hint, NodeId, Page, PageNode, Style, TextNode } from './page';

export const nodeAt = (page: Page, id: NodeId): PageNode => page.nodes[id]!;

/** The element itself, or the one that holds a text node. */
export function elementAt(page: Page, id: NodeId): ElementNode {
  const node = nodeAt(page, id);
  return node.kind === 'element' ? node : (nodeAt(page, node.parent) as ElementNode);
}

export const styleAt = (page: Page, id: NodeId): Style => page.styles[elementAt(page, id).style]!;
const isVisible = (node: PageNode): boolean => node.visibility !== 'hidden';
const endOf = (node: PageNode): NodeId => (node.kind === 'element' ? node.end : node.id);
export const holds = (outer: PageNode, id: NodeId): boolean => outer.id <= id && id <= endOf(outer);
export const hasHint = (node: PageNode, hint: Hint): boolean => node.kind === 'element' && !!node.hints?.includes(hint);

export const visibleChildren = (page: Page, element: ElementNode): PageNode[] =>
  element.children.map((id) => nodeAt(page, id)).filter(isVisible);

/** The element at `id`, then each of its ancestors. */
export function lineageOf(page: Page, id: NodeId): ElementNode[] {
  const lineage = [elementAt(page, id)];
  while (lineage.at(-1)!.parent >= 0) lineage.push(elementAt(page, lineage.at(-1)!.parent));
  return lineage;
}

/** The given nodes and all in them. */
export const nodesIn = (page: Page, ids: readonly NodeId[]): PageNode[] =>
  ids.flatMap((id) => page.nodes.slice(id, endOf(nodeAt(page, id)) + 1));

export const elementsIn = (page: Page, ids: readonly NodeId[]): ElementNode[] =>
  nodesIn(page, ids).filter((node): node is ElementNode => node.kind === 'element' && isVisible(node));

/** The visible text nodes, but for an icon font's ligatures. */
export const textsIn = (page: Page, ids: readonly NodeId[]): TextNode[] =>
  nodesIn(page, ids).filter(
    (node): node is TextNode =>
      node.kind === 'text' && isVisible(node) && elementAt(page, node.parent).graphic?.source !== 'glyph',
  );

/** Scripts that put no spaces between words run to about this many letters a word. */
const LONGEST_WORD = 14;

export function countWords(text: string): number {
  let count = 0;
  for (const [word] of text.matchAll(/[\p{L}\p{N}]\S*/gu)) count += Math.ceil(word.length / LONGEST_WORD);
  return count;
}

export const wordsIn = (page: Page, ids: readonly NodeId[]): number =>
  textsIn(page, ids).reduce((sum, { text }) => sum + countWords(text), 0);

export const hasBackground = (style: Style): boolean =>
  style.backgroundColor[3] > 0.02 || style.backgroundImage !== 'none';

/** Whether an element draws a box of its own. */
export const paints = (style: Style): boolean =>
  hasBackground(style) || style.boxShadow !== 'none' || (style.borderColor[3] > 0 && style.borderWidth.some(Boolean));

export const isPositioned = (style: Style): boolean => style.position === 'absolute' || style.position === 'fixed';

/** A photo bears cropping. A drawing, a badge or a screenshot has to be seen whole. */
export const isPhoto = ({ cutOut, flat }: Graphic): boolean => !cutOut && !flat;

/** How far a box is from the side of the page where reading starts. */
export const startOf = (page: Page, box: Box): number => (page.direction === 'ltr' ? box.x : page.width - right(box));

const [THICKEST_RULE, SHORTEST_RULE] = [6, 24]; // Pixels.

/** An element that holds nothing but a small sign between two rules. */
export function isFlourish(page: Page, element: ElementNode): boolean {
  const parts = visibleChildren(page, element).filter(({ kind }) => kind === 'element');
  const isRule = ({ box }: PageNode): boolean => box.height <= THICKEST_RULE && box.width >= SHORTEST_RULE;
  return parts.length === 3 && isRule(parts[0]!) && isRule(parts[2]!) && !wordsIn(page, [element.id]);
}

/** A vector drawing with no ground of its own, as blobs and dot patterns are. */
export const isShape = (graphic: Graphic): boolean => graphic.cutOut && isVector(graphic);
export const isVector = ({ url }: Graphic): boolean => /\.svg$|^data:image\/svg/.test(url);
