import { commonest } from '../collections';
import { elementsIn, hasHint, paints, styleAt, visibleChildren, wordsIn } from '../page/nodes';
import type { ElementNode, Hint, Page, PageNode } from '../page/page';

const FLOW = /^(p|h[1-6]|ul|ol|dl|pre|blockquote|table|figure|hr|img|details)$/;
const SHORTEST_PARAGRAPH = 8; // Words. Shorter ones are labels.
const NOT_PROSE: Hint[] = [
  'navigation',
  'footer',
  'header',
  'pagination',
  'tag',
  'category',
  'date',
  'button',
  'sidebar',
];

const headingLevel = (node: PageNode): number =>
  node.kind === 'element' ? Number(/^h([1-6])$/.exec(node.tag)?.[1] ?? 0) : 0;

const shownChildren = (page: Page, element: ElementNode): PageNode[] =>
  visibleChildren(page, element).filter((child) => child.box.height > 0 && child.box.width > 0);

/** A document's subsection: a plain wrapper that opens with a heading below the one of its parent. */
function isSubsection(page: Page, node: PageNode, parentLevel: number): boolean {
  if (node.kind === 'text' || !parentLevel || !/^(section|div)$/.test(node.tag)) return false;
  const style = styleAt(page, node.id);
  const [first, ...rest] = shownChildren(page, node);
  const isFullWidth = node.box.width > 0.95 * page.nodes[node.parent]!.box.width;
  return (
    !!first &&
    !!rest.length &&
    headingLevel(first) === parentLevel + 1 &&
    isFullWidth &&
    !paints(style) &&
    !style.padding.some(Boolean) &&
    style.display === 'block'
  );
}

function paragraphsIn(page: Page, children: PageNode[]): ElementNode[] {
  const level = children.map(headingLevel).find(Boolean) ?? 0;
  return children.flatMap((child) => {
    if (child.kind === 'text') return [];
    if (child.tag === 'p') return wordsIn(page, [child.id]) >= SHORTEST_PARAGRAPH ? [child] : [];
    return isSubsection(page, child, level) ? paragraphsIn(page, shownChildren(page, child)) : [];
  });
}

/** The children of an element that read as one running text, without the title above them. */
export function proseRun(page: Page, element: ElementNode): PageNode[] {
  const style = styleAt(page, element.id);
  if (/grid/.test(style.display) || (/flex/.test(style.display) && style.flexDirection.startsWith('row'))) return [];
  const children = shownChildren(page, element);
  const paragraphs = paragraphsIn(page, children);
  const look = ({ id }: ElementNode): string => [styleAt(page, id).fontSize, styleAt(page, id).color].join();
  const usual = commonest(paragraphs, look);
  const running = paragraphs.filter((paragraph) => look(paragraph) === usual);
  const level = children.map(headingLevel).find(Boolean) ?? 0;
  const subheadings = children.filter((child) => headingLevel(child) > level || isSubsection(page, child, level));
  if (running.length < 2 && !(running.length && subheadings.length >= 2)) return [];

  const isFlow = (node: PageNode): boolean => {
    if (node.kind === 'text') return false;
    if (isSubsection(page, node, level)) return true;
    const inside = elementsIn(page, [node.id]);
    if (
      NOT_PROSE.some((hint) => hasHint(node, hint)) ||
      inside.some((part) => part.tag === 'input' || (part.tag === 'a' && hasHint(part, 'button')))
    )
      return false;
    if (FLOW.test(node.tag)) return !/^(ul|ol)$/.test(node.tag) || !/flex|grid/.test(styleAt(page, node.id).display);
    // A frame around code, a table, a note or a list, in a text that is long enough to have such things.
    return (
      running.length + subheadings.length > 2 &&
      inside.some((part) => /^(pre|table|p|ul)$/.test(part.tag)) &&
      !inside.some((part) => /^(h[1-6]|form|nav)$/.test(part.tag))
    );
  };
  const holdsParagraph = (node: PageNode): boolean =>
    node.kind === 'element' && running.some(({ id }) => id >= node.id && id <= node.end);
  let [first, last] = [children.findIndex(holdsParagraph), children.findLastIndex(holdsParagraph)];
  while (children[last + 1] && isFlow(children[last + 1]!)) last++;
  while (headingLevel(children[last]!)) last--;
  const title = children.find((child) => headingLevel(child) === level && level > 0);
  const isTitle = (node: PageNode): boolean =>
    node === title && children.filter((child) => headingLevel(child) === level).length === 1;
  const isLead = (node: PageNode): boolean => node.kind === 'element' && node.tag === 'p' && look(node) !== usual;
  while (
    children[first - 1] &&
    isFlow(children[first - 1]!) &&
    !isTitle(children[first - 1]!) &&
    !isLead(children[first - 1]!)
  )
    first--;
  const run = children.slice(first, last + 1);
  const holdsMore = run.some(
    (node) => !isFlow(node) && elementsIn(page, [node.id]).some((part) => part.tag === 'form' || headingLevel(part)),
  );
  return holdsMore ? [] : run;
}
