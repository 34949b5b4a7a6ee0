import { type Box, union } from '../page/box';
import type { ElementNode, Page, TextNode } from '../page/page';

export interface Run {
  text: string;
  href?: string;
}

/** A heading, paragraph or menu entry: the text of one block, which is reflowed whole. */
export interface Passage {
  box: Box;
  heading: boolean;
  runs: Run[];
}

const FOLLOWABLE = /^(https?|mailto|tel):/i;
const WORD_GAP_PX = 2;

/** The visible text of a page, in document order. `url` is the page's own address. */
export function passagesOf(page: Page, url: string): Passage[] {
  const passages: Passage[] = [];
  let open: { passage: Passage; last: Box } | undefined;
  let hasSpace = false;

  function write(node: TextNode, heading: boolean, link: string | undefined): void {
    if (node.visibility !== 'shown') {
      hasSpace ||= !node.text.trim();
      return;
    }
    let text = node.text.replace(/\s+/g, ' ');
    if (open) {
      // Menu entries are often parted by margins alone.
      const isApart = Math.abs(node.box.x - open.last.x - open.last.width) > WORD_GAP_PX && link !== undefined;
      if ((hasSpace || isApart) && !text.startsWith(' ')) open.passage.runs.push({ text: ' ' });
    } else {
      text = text.trimStart();
      open = { passage: { box: node.box, heading, runs: [] }, last: node.box };
      passages.push(open.passage);
    }
    const href = link?.startsWith('#') ? URL.parse(link, url)?.href : link;
    open.passage.runs.push(href && FOLLOWABLE.test(href) ? { text, href } : { text });
    open.passage.box = union([open.passage.box, node.box]);
    open.last = node.box;
    hasSpace = false;
  }

  function visit(element: ElementNode, inHeading: boolean, outerLink: string | undefined): void {
    const { display } = page.styles[element.style]!;
    if (display === 'none') return;
    const breaks = element.tag === 'br' || !/^(inline|contents)$/.test(display);
    const heading = inHeading || /^h[1-6]$/.test(element.tag);
    const link = element.tag === 'a' ? element.attributes.href : outerLink;
    if (breaks) open = undefined;
    for (const child of element.children.map((id) => page.nodes[id]!)) {
      if (child.kind === 'text') write(child, heading, link);
      else visit(child, heading, link);
    }
    if (breaks) open = undefined;
  }

  visit(page.nodes[page.body] as ElementNode, false, undefined);
  return passages;
}
