import { maxBy } from '../collections';
import { area, contains, intersection, union } from '../page/box';
import {
  countWords,
  elementsIn,
  hasBackground,
  hasHint,
  holds,
  isFlourish,
  isPositioned,
  isShape,
  lineageOf,
  nodeAt,
  styleAt,
  textsIn,
  visibleChildren,
  wordsIn,
} from '../page/nodes';
import type { ElementNode, Hint, NodeId, Page, PageNode, TextNode } from '../page/page';
import type { Block, Sheet } from './block';
import type { Role } from './region';

const MEDIA = new Set(['video', 'audio', 'iframe']);
const FIELDS = new Set(['input', 'select', 'textarea']);
const LARGEST_ICON = 96;
const SMALLEST_PHOTO = 48;
const SHORTEST_BUTTON = 28; // Pixels.
const TALLEST_BUTTON = 90;
const NARROWEST_PLAYER = 40;
const TALLEST_TERMINAL_LINE = 80;
const BAR_HEIGHT = 100;
const SMALLEST_EMBLEM = 32;
const TALLEST_LABELLED_CONTROL = 70;
const LARGEST_TILE = 64;
const MOST_PRICE_LETTERS = 24;
const MOST_WORDS_A_FIELD = 40;
const MOST_CODE_FRAME_NODES = 5000;
const MOST_TERMINAL_NODES = 400;
const MOST_WORDS_A_CELL = 12;
/** Smaller icons are bullets and arrows: part of the design, unless they are all that a link shows. */
const SMALLEST_ICON = 22;
const HEADING_SCALE = 1.3;
const DATE = /\d{4}\s?[-./]\s?\d{1,2}|\d{1,2}[-./]\d{1,2}[-./]\d{2}|\d{1,2}\S{0,2},? \d{4}|\d{1,2} \p{L}+\.?,? \d{4}/u;
const YEARS = /\b(19|20)\d\d\s*\p{Pd}\s*\S/u;
const QUOTED = /^\s*["\p{Pi}„][^"\p{Pi}]+["\p{Pi}\p{Pf}]\W*$/u;
const PRICE = /\p{Sc}\s?\d|\d\s?\p{Sc}/u;
export const FIELD_HINTS: Hint[] = ['date', 'author', 'tag', 'category'];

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

/** The text that sets a run's look: the longest, with large type counting for more. */
export const coreText = (page: Page, nodes: NodeId[]): TextNode | undefined =>
  maxBy(textsIn(page, nodes), (node) => node.text.trim().length * styleAt(page, node.id).fontSize ** 3);

/** Bento's first stage: a run of inline nodes becomes a leaf. Bare separators do not. */
export function textLeaf(sheet: Sheet, nodes: NodeId[]): Block | undefined {
  const text = textsIn(sheet.page, nodes)
    .map((node) => node.text)
    .join(' ');
  if (!/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text)) return undefined;
  const core = coreText(sheet.page, nodes)!;
  const leaf = leafOf(sheet, 'text', nodes, core.id);
  if (text.includes('©')) leaf.hints = [...leaf.hints.filter((hint) => !FIELD_HINTS.includes(hint)), 'copyright'];
  else if (leaf.wordCount <= 8 && DATE.test(text) && !leaf.hints.includes('date')) leaf.hints.push('date');
  leaf.role = textRole(sheet, leaf, text);
  return leaf;
}

function textRole({ page, bodySize }: Sheet, leaf: Block, text: string): Role {
  const lineage = lineageOf(page, leaf.core);
  const control = lineage.find((element) => element.tag === 'a' || element.tag === 'button');
  const controlWords = control ? wordsIn(page, [control.id]) : 0;
  const isControl = !!control && controlWords >= leaf.wordCount - 1 && controlWords <= leaf.wordCount + 2;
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
    leaf.wordCount <= (style.fontWeight >= 600 || style.fontSize >= 1.6 * bodySize ? 30 : 12) &&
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

function pictureLeaf(sheet: Sheet, element: ElementNode): Block | null {
  const { page } = sheet;
  const { box, id } = element;
  const graphic = element.graphic!;
  const lineage = lineageOf(page, id);
  const near = lineage.slice(0, 4);
  const control = lineage.find((node) => node.tag === 'a' || node.tag === 'button');
  const isWholeControl = !!control && !wordsIn(page, [control.id]);
  const size = Math.max(box.width, box.height);
  const isIcon =
    graphic.source === 'glyph' ||
    size < SMALLEST_PHOTO ||
    (size <= (graphic.source === 'svg' ? 1.4 : 1) * LARGEST_ICON &&
      graphic.cutOut &&
      size < 2 * Math.min(box.width, box.height));
  const isInBar = control
    ? control.box.height < BAR_HEIGHT
    : lineage.some((node) => hasHint(node, 'header')) && size >= SMALLEST_EMBLEM;
  const leadsHeader =
    isInBar && box.y < BAR_HEIGHT && graphic.source === 'image' && !lineage.some((node) => node.tag === 'li');
  const isOwnIcon =
    isIcon &&
    graphic.cutOut &&
    size >= SMALLEST_EMBLEM &&
    graphic.width <= 2.2 * box.width &&
    graphic.height <= 2.2 * box.height;
  const isLogo = leadsHeader || near.some((node) => hasHint(node, 'logo'));
  if (Math.min(box.width, box.height) < 8) return null;
  if (graphic.source === 'background' && !showsPicture(page, element) && !isWholeControl && !isLogo && !isOwnIcon)
    return null;
  const floats = near.slice(0, 2).some((node) => isPositioned(styleAt(page, node.id)));
  if (graphic.source === 'svg' && !control && !isLogo && ((floats && !isIcon) || box.width > 0.9 * page.width))
    return null;
  if (styleAt(page, id).position === 'fixed' && box.width > 0.9 * page.width) return null;
  if (isIcon && !isLogo) {
    if (near.some((node) => isFlourish(page, node))) return null;
    // Menu toggles, slider arrows and back-to-top buttons need the page's scripts.
    const isScripted =
      !!control &&
      (control.tag === 'button' ||
        !control.link ||
        hasHint(control, 'toggle') ||
        hasHint(control, 'search') ||
        isPositioned(styleAt(page, control.id)));
    if (
      isWholeControl ? isScripted : size < SMALLEST_ICON || (!!control && control.box.height < TALLEST_LABELLED_CONTROL)
    )
      return null;
    if (
      !control &&
      near.some(
        (node) => hasHint(node, 'toggle') || hasHint(node, 'search') || styleAt(page, node.id).position === 'fixed',
      )
    )
      return null;
  }
  const floatsAlone = near
    .slice(0, 2)
    .some((node) => isPositioned(styleAt(page, node.id)) && !wordsIn(page, [node.id]));
  const backdrop =
    sheet.side === 'content' && floatsAlone && !control && !isLogo && isShape(graphic) && liesBehind(page, near);
  return { ...leafOf(sheet, isIcon && !backdrop ? 'icon' : 'picture', [id]), backdrop };
}

/** Whether a picture lies under words or at a larger picture's edge. `near` is the picture and its closest ancestors. */
function liesBehind(page: Page, near: ElementNode[]): boolean {
  const [{ box }] = near as [ElementNode];
  const around = [near.at(-1)!.id];
  const shared = (other: PageNode): number => area(intersection(other.box, box));
  // A drawing in the middle of a banner is an emblem.
  const isOver = (other: ElementNode): boolean =>
    other.tag === 'img' &&
    area(other.box) > 2 * area(box) &&
    shared(other) > 0 &&
    !(other.box.width > page.width / 2 && contains(other.box, box));
  return (
    near.some((outer) => hasHint(outer, 'footer') && box.height > LARGEST_ICON) ||
    textsIn(page, around).some((text) => shared(text) > area(text.box) / 2) ||
    elementsIn(page, around).some(isOver)
  );
}

/** Tells a background that shows something from a texture or a sprite. */
export function showsPicture(page: Page, { graphic, id, box }: ElementNode): boolean {
  if (!graphic || Math.min(box.width, box.height) < SMALLEST_PHOTO) return false;
  const isFitted = /cover|contain|100%/.test(styleAt(page, id).backgroundSize);
  return (
    graphic.width >= LARGEST_TILE &&
    (isFitted || (!graphic.cutOut && graphic.width >= 0.9 * box.width && graphic.height >= 0.9 * box.height))
  );
}

export const hasWords = (node: PageNode): boolean => node.kind === 'text' && countWords(node.text) > 0;
