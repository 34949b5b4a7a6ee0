import { type Box, union } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { boxOf, CLEAR_SIGHT, clipOf, type Sight, sightWithin } from '../measure/sight';
import { type Layer, layerOf, ROOT_LAYER } from './paint-order';

export const CONTENT_PICTURE = `:is([${MARKS.section}="main"] :is(img,video,iframe,a .bs-icon),[${MARKS.logo}] img)[${MARKS.picture}]`;

/** An element that is laid out. */
export interface Block {
  element: HTMLElement;
  css: CSSStyleDeclaration;
  box: Box;
  parent?: Block;
  children: Block[];
  /** What its ancestors leave visible. */
  clip: Box;
  layer: Layer;
  /** With its ancestors'. */
  opacity: number;
  /** The fixed box that it is or lies in. */
  fixed?: Block;
  /** The nearest ancestor that scrolls. */
  scroller?: Block;
}

/** A text node that is laid out. */
export interface Run {
  node: Text;
  block: Block;
  /** The middle of each line, where the ink is. */
  lines: Box[];
  box: Box;
  clip: Box;
  fontSize: number;
}

/** The page as it is laid out now. */
export interface Survey {
  width: number;
  height: number;
  blocks: Map<Element, Block>;
  runs: Run[];
  /** The outermost elements that hold text and are not drawn. */
  hidden: HTMLElement[];
}

/** Their text is not the page's running text, or a visitor opens them. */
const OPAQUE = 'svg,math,select,textarea,video,audio,iframe,object,canvas';
const SKIPPED = 'head,style,template,noscript,datalist,rp,.bs-submenu,[popover],details:not([open])>:not(summary)';
const INK_INSET = 0.22; // A line's box reaches past its letters by about this share, above and below.

export function surveyPage(): Survey {
  const root = document.documentElement;
  const survey: Survey = { width: root.clientWidth, height: innerHeight, blocks: new Map(), runs: [], hidden: [] };
  const range = new Range();

  const visit = (element: HTMLElement, outer: Sight, parent?: Block): void => {
    if (element.matches(SKIPPED)) return;
    const css = getComputedStyle(element);
    const box = css.display === 'none' ? undefined : boxOf(element);
    const sight = box && sightWithin(element, css, box, outer);
    if (!box || !sight || sight.faded || css.visibility !== 'visible') {
      const hasText = !element.matches(OPAQUE) && !!element.textContent.trim();
      if (hasText || element.matches(CONTENT_PICTURE) || element.querySelector(CONTENT_PICTURE))
        survey.hidden.push(element);
      return;
    }
    const block: Block = {
      element,
      css,
      box,
      parent,
      children: [],
      clip: clipOf(css, outer),
      layer: layerOf(css, parent?.layer ?? ROOT_LAYER, survey.blocks.size),
      opacity: Number(css.opacity) * (parent?.opacity ?? 1),
      fixed: parent?.fixed,
      scroller: parent && scrolls(parent) ? parent : parent?.scroller,
    };
    if (css.position === 'fixed') block.fixed = block;
    survey.blocks.set(element, block);
    parent?.children.push(block);
    if (element.matches(OPAQUE)) return;

    for (const node of element.childNodes) {
      if (node instanceof Element) visit(node as HTMLElement, sight, block);
      if (!(node instanceof Text) || !/[^\s\u200b-\u200d]/.test(node.data) || element.matches('details:not([open])'))
        continue;
      range.selectNode(node);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0.5).map(inkOf);
      survey.runs.push({ node, block, lines, box: union(lines), clip: sight.clip, fontSize: parseFloat(css.fontSize) });
    }
  };
  visit(root, CLEAR_SIGHT);
  return survey;
}

const inkOf = ({ x, y, width, height }: DOMRect): Box => ({
  x: x + scrollX,
  y: y + scrollY + height * INK_INSET,
  width,
  height: height * (1 - 2 * INK_INSET),
});

export const scrolls = ({ element, css }: Block): boolean =>
  /auto|scroll/.test(css.overflow) && !element.matches('html,body');

/** A block and its ancestors, from the inside out, short of the body. */
export function chainOf(block: Block): Block[] {
  const chain: Block[] = [];
  for (let at: Block | undefined = block; at && !at.element.matches('html,body'); at = at.parent) chain.push(at);
  return chain;
}

/** A block and all that it holds. */
export const treeOf = (block: Block): Block[] => [block, ...block.children.flatMap(treeOf)];

export const isInline = ({ css }: Block): boolean => css.display === 'inline' || css.display === 'contents';
export const isOutOfFlow = ({ css }: Block): boolean => css.position === 'absolute' || css.position === 'fixed';

/** The box that a block's lines are set in. */
export const columnOf = (block: Block): Block => (isInline(block) && block.parent ? columnOf(block.parent) : block);
