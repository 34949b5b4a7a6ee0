import { maxBy } from '../collections';
import { overlapY } from '../page/box';
import {
  countWords,
  elementsIn,
  hasBackground,
  hasHint,
  lineageOf,
  styleAt,
  textsIn,
  visibleChildren,
  wordsIn,
} from '../page/nodes';
import type { ElementNode, Hint, NodeId, Page, PageNode, TextNode } from '../page/page';
import type { Block, Sheet } from './block';
import { controlOf, leafOf } from './leaf';
import { pictureLeaf } from './pictures';
import type { Role } from './region';

const MEDIA = new Set(['video', 'audio', 'iframe']);
const FIELDS = new Set(['input', 'select', 'textarea']);
const SHORTEST_BUTTON = 28; // Pixels.
const TALLEST_BUTTON = 90;
const NARROWEST_PLAYER = 40;
const TALLEST_TERMINAL_LINE = 80;
const MOST_PRICE_LETTERS = 24;
const MOST_WORDS_A_FIELD = 40;
const MOST_CODE_FRAME_NODES = 5000;
const MOST_TERMINAL_NODES = 400;
const MOST_WORDS_A_CELL = 12;
const MOST_LABEL_WORDS = 3;
const HEADING_SCALE = 1.3;
const DATE = /\d{4}\s?[-./]\s?\d{1,2}|\d{1,2}[-./]\d{1,2}[-./]\d{2}|\d{1,2}\S{0,2},? \d{4}|\d{1,2} \p{L}+\.?,? \d{4}/u;
const YEARS = /\b(19|20)\d\d\s*\p{Pd}\s*\S/u;
const QUOTED = /^\s*["\p{Pi}„][^"\p{Pi}]+["\p{Pi}\p{Pf}]\W*$/u;
const PRICE = /\p{Sc}\s?(\d|[xX]+\b)|\d\s?\p{Sc}/u;
export const FIELD_HINTS: Hint[] = ['date', 'author', 'tag', 'category'];

/** The text that sets a run's look: the longest, with large type counting for more. */
export const coreText = (page: Page, nodes: NodeId[]): TextNode | undefined =>
  maxBy(textsIn(page, nodes), (node) => node.text.trim().length * styleAt(page, node.id).fontSize ** 3);

/** Bento's first stage: a run of inline nodes becomes a leaf. Bare separators do not. */
export function textLeaf(sheet: Sheet, nodes: NodeId[]): Block | undefined {
  const text = textsIn(sheet.page, nodes)
    .map((node) => node.text)
    .join(' ');
  if (!/[\p{L}\p{N}\p{Sc}%✓✗\p{Extended_Pictographic}]/u.test(text)) return undefined;
  const core = coreText(sheet.page, nodes)!;
  const leaf = leafOf(sheet, 'text', nodes, core.id);
  if (text.includes('©')) leaf.hints = [...leaf.hints.filter((hint) => !FIELD_HINTS.includes(hint)), 'copyright'];
  else if (leaf.wordCount <= 8 && DATE.test(text) && !leaf.hints.includes('date')) leaf.hints.push('date');
  leaf.role = textRole(sheet, leaf, text);
  return leaf;
}

function textRole({ page, bodySize }: Sheet, leaf: Block, text: string): Role {
  const lineage = lineageOf(page, leaf.core);
  const control = controlOf(page, leaf.core);
  const controlWords = control ? wordsIn(page, [control.id]) : 0;
  // A linked card's description is most of its words, but has a title on a line of its own.
  const isDescription = (card: ElementNode): boolean =>
    leaf.wordCount > MOST_LABEL_WORDS &&
    textsIn(page, [card.id]).some((other) => hasWords(other) && overlapY(other.box, leaf.ink) <= 0);
  const isControl =
    !!control && controlWords >= leaf.wordCount - 1 && controlWords <= leaf.wordCount + 2 && !isDescription(control);
  const isDate = leaf.hints.includes('date');
  const isPeriod = YEARS.test(text) && !leaf.hints.includes('copyright');
  if (!leaf.wordCount) return isControl ? 'link' : 'text';
  if (leaf.wordCount <= 4 && PRICE.test(text) && text.replace(/\s+/g, ' ').length < MOST_PRICE_LETTERS) return 'price';
  if (isControl && leaf.wordCount <= 8 && looksLikeButton(page, control)) return 'button';
  const isQuoted = QUOTED.test(text) && leaf.fontSize < 2 * bodySize;
  if ((isQuoted || lineage.some(({ tag }) => tag === 'blockquote' || tag === 'q')) && leaf.wordCount > 3)
    return 'quote';
  if (isControl && hasHint(control, 'tag')) return 'link';
  if ((isDate || isPeriod) && leaf.wordCount <= 8 && leaf.fontSize < HEADING_SCALE * bodySize) return 'meta';
  const style = styleAt(page, leaf.core);
  const standsOut = style.fontSize >= 1.1 * bodySize || style.fontWeight >= 500 || style.textTransform === 'uppercase';
  const isMarked = lineage.slice(0, 4).some((element) => hasHint(element, 'heading'));
  if (
    isMarked &&
    leaf.wordCount <= (isControl || style.fontWeight >= 600 || style.fontSize >= 1.6 * bodySize ? 30 : 12) &&
    (standsOut || (leaf.wordCount <= 6 && !style.italic))
  )
    return 'heading';
  if (style.fontSize >= HEADING_SCALE * bodySize && leaf.wordCount <= (style.fontSize >= 1.8 * bodySize ? 20 : 7))
    return 'heading';
  return isControl ? 'link' : 'text';
}

function looksLikeButton(page: Page, control: ElementNode): boolean {
  const isBoxed = elementsIn(page, [control.id]).some(({ id, box }) => {
    const style = styleAt(page, id);
    const isOutlined = style.borderColor[3] > 0 && style.borderWidth.every(Boolean);
    return (
      box.height >= SHORTEST_BUTTON &&
      box.width >= 0.6 * control.box.width &&
      (hasBackground(style) || isOutlined || style.boxShadow.includes('inset'))
    );
  });
  return (
    isBoxed && control.box.height <= TALLEST_BUTTON && (hasHint(control, 'button') || !hasHint(control, 'current'))
  );
}

export const isField = (node: PageNode): boolean => node.kind === 'element' && FIELDS.has(node.tag);

/** A leaf for an element that moves as one; null for one that is only decoration; undefined for any other. */
export function wholeLeaf(sheet: Sheet, element: ElementNode): Block | null | undefined {
  const { page } = sheet;
  const { tag, id, box } = element;
  if (MEDIA.has(tag)) return box.width > NARROWEST_PLAYER ? leafOf(sheet, 'media', [id]) : null;
  if (tag === 'pre' || isCodeFrame(page, element) || isTerminal(page, element))
    return textsIn(page, [id]).length ? leafOf(sheet, 'code', [id]) : null;
  if (tag === 'table' && isDataTable(page, element)) return leafOf(sheet, 'table', [id]);
  if (tag === 'form' || isField(element)) {
    const inside = elementsIn(page, [id]);
    const fields = inside.filter((node) => isField(node) && node.box.width > 8);
    // Some frameworks wrap the whole page in one form.
    if (
      fields.length &&
      wordsIn(page, [id]) <= MOST_WORDS_A_FIELD * fields.length &&
      box.height < 200 + 200 * fields.length
    ) {
      const isSearch =
        fields.length <= 2 && [...inside, ...lineageOf(page, id).slice(0, 3)].some((node) => hasHint(node, 'search'));
      return leafOf(sheet, isSearch ? 'search' : 'form', [id]);
    }
    if (tag !== 'form') return null;
  }
  if (
    element.graphic &&
    !textsIn(page, [id]).length &&
    (element.graphic.source !== 'background' || !hasPictureInside(page, element))
  ) {
    return pictureLeaf(sheet, element);
  }
  return tag === 'svg' || tag === 'img' ? null : undefined;
}

const hasPictureInside = (page: Page, element: ElementNode): boolean =>
  elementsIn(page, element.children).some((node) => node.graphic || isField(node) || MEDIA.has(node.tag));

/** Highlighters lay code out as a table, with the line numbers in a cell of their own. */
const isCodeFrame = (page: Page, element: ElementNode): boolean =>
  element.tag === 'table' &&
  element.end - element.id < MOST_CODE_FRAME_NODES &&
  elementsIn(page, [element.id])
    .filter((node) => node.tag === 'td')
    .every((cell) => elementsIn(page, [cell.id]).some((node) => node.tag === 'pre'));

const isMonospace = (page: Page, id: NodeId): boolean =>
  /mono|courier|consolas|menlo/i.test(styleAt(page, id).fontFamily);

/** Lines of fixed-width type, each an element of its own, in a page that is otherwise not set so. */
export function isTerminal(page: Page, element: ElementNode): boolean {
  if (
    element.children.length < 2 ||
    element.end - element.id > MOST_TERMINAL_NODES ||
    !/^(div|code|samp)$/.test(element.tag)
  )
    return false;
  const lines = visibleChildren(page, element).filter((child) => textsIn(page, [child.id]).length);
  return (
    lines.length > 1 &&
    lines.every(
      ({ id, box }, at) =>
        isMonospace(page, textsIn(page, [id])[0]!.id) &&
        box.y > (lines[at - 1]?.box.y ?? -1) &&
        box.height < TALLEST_TERMINAL_LINE,
    ) &&
    !isMonospace(page, page.body) &&
    !elementsIn(page, [element.id]).some((inner) => inner.link || hasHint(inner, 'heading') || inner.tag === 'pre')
  );
}

function isDataTable(page: Page, table: ElementNode): boolean {
  const inside = elementsIn(page, table.children);
  const count = (...tags: string[]): number => inside.filter((node) => tags.includes(node.tag)).length;
  if (count('table', 'form', 'h1', 'h2') || count('tr') < 2 || count('td', 'th') < 2 * count('tr') - 2) return false;
  return (
    count('th') > 0 ||
    (wordsIn(page, [table.id]) <= MOST_WORDS_A_CELL * count('td') && count('a', 'img') < count('td') / 2)
  );
}

export const hasWords = (node: PageNode): boolean => node.kind === 'text' && countWords(node.text) > 0;
