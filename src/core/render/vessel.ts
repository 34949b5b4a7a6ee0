import { elementAt, nodeAt, nodesIn, visibleChildren } from '../page/nodes';
import type { ElementNode, NodeId, Page } from '../page/page';
import type { Region } from '../segment/region';
import { addClass, addStyle, type Piece, tag, type Tag } from './dom';

/** A copy of some of the layout's nodes, to be filled. */
export interface Vessel {
  /** Holds the copies until they are put in place. */
  root: Tag;
  at: Map<NodeId, Piece>;
}

const KEPT_ATTRIBUTES =
  /^(class|id|style|src|width|height|type|role|align|valign|bgcolor|background|border|color|face|size|cell(padding|spacing)|(col|row)span|open|rel|media|aria-current)$/;
const SILENT = /^(script|title|desc|metadata|meta|base|template|noscript|text|foreignObject)$/;

const isStylesheet = ({ tag: name, attributes }: ElementNode): boolean =>
  name === 'style' || (name === 'link' && /stylesheet/i.test(attributes.rel ?? ''));

/** Only what styling can depend on. Addresses, labels and other wording stay behind. */
function attributesOf(element: ElementNode, isDrawing: boolean): Record<string, string> {
  if (isStylesheet(element)) return element.attributes;
  const isKept = ([name, value]: [string, string]): boolean => {
    if (name.startsWith('data-'))
      return (
        name.startsWith('data-scope') ||
        (/^[a-z\d_-]{0,24}$/.test(value) && !/title|name|text|label|caption/.test(name))
      );
    return isDrawing
      ? /^[\w:-]+$/.test(name) &&
          !/^(on|aria-)/.test(name) &&
          (!name.endsWith('href') || /^(#|\/assets|data:)/.test(value))
      : KEPT_ATTRIBUTES.test(name);
  };
  const attributes = Object.fromEntries(Object.entries(element.attributes).filter(isKept));
  return element.tag === 'img' ? { ...attributes, alt: '' } : attributes;
}

/** Copies nodes of the layout without what a visitor never saw: dialogs, hidden labels, the markup for other widths. */
export function vesselOf(page: Page, ids: readonly NodeId[]): Vessel {
  const at = new Map<NodeId, Piece>();
  const copy = (id: NodeId, inside: 'page' | 'drawing' | 'style'): Piece[] => {
    const node = nodeAt(page, id);
    let piece: Piece;
    if (node.kind === 'text') {
      if (inside !== 'style' && node.visibility === 'hidden' && node.text.trim()) return [];
      piece = { text: node.text, source: id, filled: inside === 'style' };
    } else {
      const isSprites =
        node.tag === 'svg' &&
        nodesIn(page, [id]).some((inner) => inner.kind === 'element' && /^(symbol|defs)$/.test(inner.tag));
      const isNeeded = isStylesheet(node) || inside === 'drawing' || isSprites || /^(html|head|body)$/.test(node.tag);
      if (SILENT.test(node.tag)) return [];
      if (node.visibility === 'hidden' && !isNeeded) {
        // What a hidden wrapper holds may still style the page.
        return node.children.flatMap((child) => (nodeAt(page, child).kind === 'element' ? copy(child, inside) : []));
      }
      const within = node.tag === 'style' ? 'style' : node.tag === 'svg' ? 'drawing' : inside;
      const made = tag(
        node.tag,
        attributesOf(node, within === 'drawing'),
        node.children.flatMap((child) => copy(child, within)),
      );
      layOpen(page, node, made);
      piece = Object.assign(made, { source: id });
    }
    at.set(id, piece);
    return [piece];
  };
  return {
    root: tag(
      'div',
      {},
      ids.flatMap((id) => copy(id, 'page')),
    ),
    at,
  };
}

/** An element of the layout with nothing in it. */
export function shellOf(page: Page, id: NodeId): Tag {
  const element = nodeAt(page, id) as ElementNode;
  const shell = Object.assign(tag(element.tag, attributesOf(element, false)), { source: id });
  layOpen(page, element, shell);
  return shell;
}

function layOpen(page: Page, element: ElementNode, copy: Tag): void {
  if (element.visibility === 'closed' && nodeAt(page, element.parent).visibility === 'shown') addClass(copy, 'bs-open');
  else if (isShownTab(page, element)) addStyle(copy, 'min-height:auto');
}

/** A section's outermost nodes. The body cannot be copied, so a section that is the whole page has its children. */
export const topsOf = (page: Page, { nodes }: Region): NodeId[] =>
  nodes[0] === page.body ? elementAt(page, page.body).children : nodes;

/** The one of several panels that was showing. It may fill their whole frame, which they now share. */
const isShownTab = (page: Page, { parent, tag: name, box }: ElementNode): boolean =>
  box.height > page.viewportHeight / 2 &&
  parent > 0 &&
  visibleChildren(page, elementAt(page, parent)).some(
    (other) => other.visibility === 'closed' && other.kind === 'element' && other.tag === name,
  );
