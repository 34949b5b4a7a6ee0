import { runsOf } from '../collections';
import { overlapX, overlapY } from '../page/box';
import { elementsIn, lineageOf, nodeAt, nodesIn, styleAt, textsIn } from '../page/nodes';
import type { ElementNode, NodeId, Page, PageNode } from '../page/page';
import { MARKS } from '../plan/marks';
import { isTerminal } from '../segment/leaves';
import type { Region } from '../segment/region';
import { isTag, type Piece, prepend, tag, type Tag, tagsIn, textIn } from './dom';
import { mediaOf } from './media';
import type { Source } from './source';

const INLINE = /^(strong|b|em|i|code|kbd|samp|sub|sup|s|del|ins|mark|q|abbr|u|cite|ruby|rt|bdi)$/;
const STRUCTURE = /^(ul|ol|dl|table|thead|tbody|tfoot|tr|figure|blockquote)$/;
const TEXT_BLOCK = /^(p|h[1-6]|li|dt|dd|th|td|caption|figcaption)$/;
const BLOCK = /^(p|h[1-6]|ul|ol|dl|table|figure|blockquote|pre|hr|div)$/;
const KEPT_ATTRIBUTES = ['colspan', 'rowspan', 'start', 'scope'];

const isBlock = (piece: Piece): piece is Tag => isTag(piece) && BLOCK.test(piece.name);
const showsSomething = (pieces: Piece[]): boolean =>
  pieces.some((piece) => textIn(piece).trim()) || tagsIn(pieces).some(({ attributes }) => MARKS.picture in attributes);

/** Wraps each run of inline pieces in a paragraph. */
const asBlocks = (pieces: Piece[]): Piece[] =>
  runsOf(pieces, (piece, run) => isBlock(piece) || isBlock(run[0]!)).flatMap((run) =>
    isBlock(run[0]!)
      ? run
      : showsSomething(run)
        ? tag('p', {}, run)
        : tagsIn(run).filter(({ attributes }) => attributes.id),
  );

/** The content's nodes as plain semantic HTML: meaning and links, and nothing of their look. */
export function semanticOf(source: Source, ids: readonly NodeId[], skippedLink?: ElementNode): Piece[] {
  const { page } = source;
  const convert = (node: PageNode): Piece[] => {
    if (node.kind === 'text')
      return node.visibility !== 'hidden'
        ? [{ text: node.text.replace(/\s+/g, (space) => (space.includes('\u00a0') ? '\u00a0' : ' ')) }]
        : node.text.trim()
          ? []
          : [{ text: ' ' }];
    if (node.tag === 'br') return [tag('br')];
    if (node.visibility === 'hidden' || /^(input|select|textarea)$/.test(node.tag))
      return node.attributes.type === 'checkbox' && node.visibility !== 'hidden'
        ? [{ text: 'checked' in node.attributes ? '☑ ' : '☐ ' }]
        : [];
    if (/^(video|audio|iframe)$/.test(node.tag)) return [tag('p', {}, [mediaOf(page, node)])];
    if (node.graphic && !textsIn(page, [node.id]).length) return inlinePicture(source, node);
    if (node.tag === 'pre' || isCodeTable(source, node)) return [codeOf(source, node)];
    if (isTerminal(page, node)) return [transcriptOf(page, node)];
    if (node.tag === 'hr') return [tag('hr')];
    const style = styleAt(page, node.id);
    const inner = convertAll(node.children);
    const id = source.anchorNameOf(node);
    const attributes = Object.fromEntries(KEPT_ATTRIBUTES.map((name) => [name, node.attributes[name]]));
    let pieces = inner;
    if (node.link && node !== skippedLink && showsSomething(inner))
      pieces = [tag('a', { href: source.hrefOf(node) }, inner)];
    else if (INLINE.test(node.tag)) pieces = showsSomething(inner) ? [tag(node.tag, {}, inner)] : inner;
    else if (STRUCTURE.test(node.tag))
      pieces = [tag(node.tag, attributes, node.tag === 'blockquote' ? asBlocks(inner) : inner)];
    else if (TEXT_BLOCK.test(node.tag))
      pieces =
        showsSomething(inner) || /^t[dh]$/.test(node.tag)
          ? [tag(node.tag, attributes, node.tag === 'p' ? inner : unwrapped(inner))]
          : [];
    else if (style.struck) pieces = [tag('s', {}, inner)];
    else if (!/^(inline|contents)/.test(style.display)) pieces = asBlocks(inner);
    if (id && ids.some((top) => top <= node.id)) {
      const [first] = pieces.filter(isTag);
      const anchor = tag('span', { id, class: 'bs-anchor' });
      if (first && TEXT_BLOCK.test(first.name)) prepend(first, [anchor]);
      else pieces = [anchor, ...pieces];
    }
    return pieces;
  };
  // Neighbours that only a margin holds apart need a space.
  const convertAll = (siblings: readonly NodeId[]): Piece[] =>
    siblings.flatMap((id, at) => {
      const [before, node] = [page.nodes[siblings[at - 1] ?? -1], nodeAt(page, id)];
      const isApart =
        !!before &&
        [before, node].every(({ box }) => box.width > 0) &&
        overlapX(before.box, node.box) - (before.kind === 'element' ? styleAt(page, before.id).padding[1] : 0) < -2 &&
        overlapY(before.box, node.box) > 0;
      return isApart ? [{ text: ' ' }, ...convert(node)] : convert(node);
    });
  return convertAll(ids);
}

/** A list item or a cell that is one paragraph needs no paragraph. */
function unwrapped(pieces: Piece[]): Piece[] {
  const paragraphs = pieces.filter((piece): piece is Tag => isTag(piece) && piece.name === 'p');
  return paragraphs.length === 1
    ? pieces.flatMap((piece) => (piece === paragraphs[0] ? piece.children : piece))
    : pieces;
}

function inlinePicture(source: Source, element: ElementNode): Piece[] {
  const { graphic, box, id } = element;
  // In a cell an icon is the value: a tick or a cross. Elsewhere a small one is an ornament.
  const block = lineageOf(source.page, element.parent).find(
    (outer) =>
      /^(block|table-cell|list-item|flex)$/.test(styleAt(source.page, outer.id).display) && outer.tag !== 'span',
  )!;
  const isValue = nodesIn(source.page, [block.id]).every((node) => node.kind === 'element' || !node.text.trim());
  if (graphic!.source !== 'image' && box.height < 40 && !isValue) return [];
  const size =
    box.width < 200
      ? `width:${box.width}px`
      : graphic!.source === 'image' && box.width > 0.9 * Math.min(graphic!.width, 600)
        ? undefined
        : `width:${box.width}px`;
  return [
    tag('img', { src: graphic!.url, alt: source.altOf(id), class: 'bs-picture', style: size, [MARKS.picture]: '' }),
  ];
}

const isCodeTable = ({ page }: Source, element: ElementNode): boolean =>
  element.tag === 'table' &&
  elementsIn(page, [element.id])
    .filter((node) => node.tag === 'td')
    .every((cell) => elementsIn(page, [cell.id]).some((node) => node.tag === 'pre'));

/** A listing's own characters, without a highlighter's line numbers. */
function codeOf({ page }: Source, element: ElementNode): Tag {
  const read = (pre: ElementNode): string =>
    nodesIn(page, pre.children)
      .map((node) =>
        node.kind === 'text'
          ? node.visibility !== 'hidden' || !node.text.trim()
            ? node.text
            : ''
          : node.tag === 'br' || (node.tag === 'div' && node.id !== pre.children[0])
            ? '\n'
            : '',
      )
      .join('');
  const listings = elementsIn(page, [element.id])
    .filter((node) => node.tag === 'pre')
    .map(read);
  return tag('pre', {}, [tag('code', {}, [{ text: listings.at(-1)!.replace(/^\n+|\s+$/g, '') }])]);
}

function transcriptOf(page: Page, terminal: ElementNode): Tag {
  const lines = terminal.children.map((id) =>
    textsIn(page, [id])
      .map(({ text }) => text.trim())
      .join(' '),
  );
  return tag('pre', {}, [tag('code', {}, [{ text: lines.filter(Boolean).join('\n') }])]);
}

/** A leaf as paragraphs and other blocks. */
export function blocksOf(source: Source, leaf: Region): Tag[] {
  const rewrite = source.rewriteOf(leaf);
  const isRunning = /^(prose|table|code)$/.test(leaf.role) && rewrite === undefined;
  if (!isRunning) {
    const paragraphs = rewrite?.split(/\n\s*\n/).map((text): Piece[] => [{ text }]) ?? [wordsOf(source, leaf, true)];
    return paragraphs.map((words) => tag('p', {}, words));
  }
  const blocks = asBlocks(semanticOf(source, leaf.nodes)).filter(isTag);
  if (blocks[0] && TEXT_BLOCK.test(blocks[0].name)) prepend(blocks[0], source.anchorsOf(leaf));
  else blocks.unshift(...source.anchorsOf(leaf).filter(isTag));
  return blocks;
}

/** A leaf as one line of inline pieces. The link that it is as a whole is left to the caller, unless `withLink`. */
export function wordsOf(source: Source, leaf: Region, withLink = false): Piece[] {
  const link = source.linkOf(leaf);
  const rewrite = source.rewriteOf(leaf);
  const flat = (pieces: Piece[]): Piece[] =>
    pieces.flatMap((piece): Piece[] => {
      if (!isTag(piece)) return [piece];
      if (piece.name === 'br' && leaf.role !== 'text') return [{ text: ' ' }];
      if (piece.attributes.class === 'bs-anchor' && leaf.role !== 'prose') return [];
      if (piece.name === 'img' && leaf.role !== 'prose' && leaf.role !== 'text') return [];
      const isWhole = /^(strong|b|em|i|u|cite)$/.test(piece.name) && textIn(piece).trim().length >= whole - 1;
      if (isWhole) return flat(piece.children);
      return BLOCK.test(piece.name) || TEXT_BLOCK.test(piece.name) || STRUCTURE.test(piece.name)
        ? [{ text: ' ' }, ...flat(piece.children), { text: ' ' }]
        : [tag(piece.name, piece.attributes, flat(piece.children))];
    });
  const pieces = rewrite === undefined ? semanticOf(source, leaf.nodes, link) : [{ text: rewrite }];
  const whole = pieces.map(textIn).join('').trim().length;
  const words = trimmed(rewrite === undefined && isLine(leaf) ? withoutDividers(flat(pieces)) : flat(pieces));
  return [
    ...source.anchorsOf(leaf),
    ...(link && withLink
      ? [tag('a', { href: source.hrefOf(link), class: leaf.role === 'link' ? undefined : 'bs-plain' }, words)]
      : words),
  ];
}

const isLine = ({ role }: Region): boolean => role === 'link' || role === 'meta';

/** A bar or a dot that stood between a link and its neighbours stays behind. */
const withoutDividers = (pieces: Piece[]): Piece[] =>
  pieces.filter((piece, at) => {
    const isAtEnd = [pieces.slice(0, at), pieces.slice(at + 1)].some((side) => !showsSomething(side));
    return isTag(piece) || !isAtEnd || !/^\s*[|·•]\s*$/.test(piece.text);
  });

function trimmed(pieces: Piece[]): Piece[] {
  const counts = (piece: Piece): boolean => showsSomething([piece]);
  const kept = pieces.slice(Math.max(0, pieces.findIndex(counts)), pieces.findLastIndex(counts) + 1);
  const [first, last] = [kept[0], kept.at(-1)];
  if (first && !isTag(first)) first.text = first.text.trimStart();
  if (last && !isTag(last)) last.text = last.text.trimEnd();
  return kept;
}
