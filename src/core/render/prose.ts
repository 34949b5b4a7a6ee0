import { elementAt, elementsIn, lineageOf, nodeAt, styleAt } from '../page/nodes';
import type { ElementNode, Page } from '../page/page';
import type { Region } from '../segment/region';
import { addClass, addStyle, append, filled, isTag, replace, tag, type Tag, tagsIn } from './dom';
import type { Look } from './kit/looks';
import { shellOf } from './vessel';

const KIT_CLASSES: Record<string, string> = {
  ul: 'bs-bullets',
  ol: 'bs-bullets',
  blockquote: 'bs-quote',
  pre: 'bs-code',
  table: 'bs-table',
};
const LONG_TEXT = 100; // Words. A text this long is an article, whose stylesheet covers more than it shows.

const levelOf = (name: string): number => Number(/^h([1-6])$/.exec(name)?.[1] ?? 0);

/** Dresses a block in the kit's type. Returns it, or what now wraps it. */
export function dressedInKit(block: Tag, look: Look): Tag {
  for (const each of tagsIn([block])) {
    if (levelOf(each.name)) addClass(each, look.heading);
    else if (each === block || /^(p|li)$/.test(each.name)) addClass(each, each.name === 'pre' ? '' : look.text);
    else if (each.name === 'a') addClass(each, look.inlineLink);
    addStyle(addClass(each, KIT_CLASSES[each.name] ?? ''), each.name === 'table' ? 'width:100%' : '');
  }
  if (block.name === 'pre') return tag('div', { class: look.text }, [block]);
  return block.name === 'table' ? tag('div', { class: 'bs-scroll' }, [block]) : block;
}

/** The frames that the layout puts around a table or a listing, from the outside in. */
function framesOf(page: Page, slot: Region, exemplar: ElementNode): ElementNode[] {
  const container = nodeAt(page, slot.nodes[0]!).parent;
  const around = lineageOf(page, exemplar.parent).filter(({ id }) => id > container);
  return around
    .filter(
      ({ tag: name, children }) =>
        /^(div|figure)$/.test(name) && !children.some((id) => levelOf(elementAt(page, id).tag)),
    )
    .reverse();
}

/** Dresses semantic blocks like the layout's own running text: each takes the classes of a visible element of its kind. */
export function dressedAsProse(page: Page, slot: Region, blocks: Tag[], look: Look): Tag[] {
  const elements = elementsIn(page, slot.nodes);
  const isArticle = slot.wordCount >= LONG_TEXT || elements.some(({ tag: name }) => levelOf(name));
  const top = (names: string[]): number => Math.min(...names.map(levelOf).filter(Boolean));
  const shift =
    Math.min(
      top(elements.map(({ tag: name }) => name)),
      isArticle && !elements.some(({ tag: name }) => levelOf(name)) ? 2 : 6,
    ) - top(blocks.map(({ name }) => name));
  const paragraph = lineageOf(page, slot.core).find(({ tag: name }) => name === 'p');
  const exemplarOf = (name: string): ElementNode | undefined =>
    name === 'p'
      ? paragraph
      : elements.findLast(
          (element) =>
            element.tag === name &&
            (name !== 'table' || !elementsIn(page, [element.id]).some((inner) => inner.tag === 'pre')),
        );
  const classOf = (element: ElementNode | undefined): string => element?.attributes.class ?? '';

  return blocks.map((block) => {
    if (levelOf(block.name) && isArticle) block.name = `h${Math.min(6, Math.max(2, levelOf(block.name) + shift))}`;
    const exemplar = exemplarOf(block.name);
    if (!exemplar && !isArticle && block.name !== 'span')
      return filled(addStyle(dressedInKit(block, look), 'margin-block:1em'));
    for (const each of tagsIn([block])) {
      if (each === block || /^(a|code|li)$/.test(each.name))
        addClass(each, each.parent?.name === 'pre' || each.attributes.class ? '' : classOf(exemplarOf(each.name)));
      if (each.name === 'table' && each !== block) addClass(each, classOf(exemplarOf('table')));
    }
    // Some layouts set all the text in a list or a cell through a paragraph.
    for (const cell of tagsIn([block]).filter(
      ({ name, children }) =>
        /^(li|td|th)$/.test(name) && !children.some((child) => isTag(child) && child.name === 'p'),
    )) {
      const first = exemplarOf(cell.name)
        ?.children.map((id) => nodeAt(page, id))
        .find((node) => node.visibility !== 'hidden');
      const words = cell.children.filter((child) => !isTag(child) || !/^(ul|ol)$/.test(child.name));
      if (first?.kind !== 'element' || first.tag !== 'p' || !words.length) continue;
      const wrapper = tag('p');
      replace(words[0]!, [wrapper]);
      cell.children = cell.children.filter((child) => !words.includes(child));
      append(wrapper, words);
    }
    if (exemplar && block.name === 'p' && !styleAt(page, exemplar.id).margin.some(Boolean))
      addStyle(block, 'margin-bottom:1em');
    if (block.name === 'pre') addStyle(block, exemplar ? 'overflow:auto' : '');
    if (block.name === 'pre' && !exemplar) addClass(block, 'bs-code');
    if (block.name === 'table' && !exemplar) addClass(block, 'bs-table');
    const frames = exemplar && /^(pre|table)$/.test(block.name) ? framesOf(page, slot, exemplar) : [];
    const framed = frames.reduceRight((inner, frame) => {
      const shell = shellOf(page, frame.id);
      append(shell, [inner]);
      return shell;
    }, block);
    return filled(block.name === 'table' && !frames.length ? tag('div', { class: 'bs-scroll' }, [block]) : framed);
  });
}
