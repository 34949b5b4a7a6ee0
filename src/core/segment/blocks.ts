import { runsOf } from '../collections';
import { area, intersectionOverUnion, overlapY, union } from '../page/box';
import {
  countWords,
  elementsIn,
  hasHint,
  holds,
  paints,
  styleAt,
  textsIn,
  visibleChildren,
  wordsIn,
} from '../page/nodes';
import type { ElementNode, NodeId, Page, PageNode } from '../page/page';
import { amountAmong } from './amounts';
import { type Block, groupOf, isDrawer, isLeaf, type Sheet } from './block';
import { nestByContainment } from './containment';
import { LONGEST_LABEL, withJoins } from './joins';
import { leafOf } from './leaf';
import { coreText, FIELD_HINTS, hasWords, isField, textLeaf, wholeLeaf } from './leaves';
import { showsPicture } from './pictures';
import { proseRun } from './prose';
import { withRepeats } from './repeats';

const SAME_BOX = 0.8; // Boxes that overlap more than this look like one.
const SHORTEST_BLOCK_PICTURE = 40; // Pixels.
const SHORTEST_OWN_ICON = 24;

/** The block for an element, from the bottom up. `splits` name the leaves that the designer has split. */
export function blockOf(sheet: Sheet, element: ElementNode, splits: readonly NodeId[]): Block | undefined {
  const { page } = sheet;
  // Nothing could open a layout's drawer again.
  const isShut =
    element.visibility === 'closed' && (isDrawer(page, element) || styleAt(page, element.id).position === 'fixed');
  if (sheet.side === 'layout' && isShut) return undefined;
  const whole = wholeLeaf(sheet, element);
  if (whole !== undefined) return whole ?? undefined;

  const children = visibleChildren(page, element);
  const prose = proseRun(page, element);
  const proseIds = isSplit(prose, splits) ? [] : prose.map((node) => node.id);
  const amount = children.every((node) => isInline(page, node)) ? [] : amountAmong(page, children);
  const liesIn = ({ id }: PageNode, ids: NodeId[]): boolean => id >= ids[0]! && id <= ids.at(-1)!;
  const kindOf = (node: PageNode): string =>
    liesIn(node, proseIds) ? 'prose' : liesIn(node, amount) ? 'amount' : isInline(page, node) ? 'inline' : 'block';
  const runs = runsOf(children, (node, run) => kindOf(node) === 'block' || kindOf(node) !== kindOf(run[0]!));
  let blocks = isOnePhrase(page, element)
    ? [
        textLeaf(
          sheet,
          children.map((node) => node.id),
        ) ?? [],
      ].flat()
    : runs.flatMap((run) => {
        const ids = run.map((node) => node.id);
        const kind = kindOf(run[0]!);
        if (kind === 'prose')
          return leafOf(
            sheet,
            'prose',
            ids,
            coreText(
              page,
              ids.flatMap((id) => paragraphIds(page, id)),
            )!.id,
          );
        if (kind === 'amount') return textLeaf(sheet, ids) ?? [];
        if (kind === 'inline') return inlineBlocks(sheet, element, run, splits);
        return blockOf(sheet, run[0] as ElementNode, splits) ?? [];
      });
  blocks = withRepeats(sheet, nestByContainment(page, isSplit(children, splits) ? blocks : withJoins(sheet, blocks)));
  if (
    blocks.length &&
    element.id !== page.body &&
    element.graphic?.source === 'background' &&
    showsPicture(page, element)
  ) {
    blocks.unshift({ ...leafOf(sheet, 'picture', [element.id]), nodes: [], backdrop: true, wordCount: 0, hints: [] });
  }
  return blocks.length ? wrapped(page, element, blocks) : undefined;
}

const isSplit = (run: PageNode[], splits: readonly NodeId[]): boolean =>
  splits.some((id) => run.some((node) => holds(node, id)));

const paragraphIds = (page: Page, id: NodeId): NodeId[] =>
  elementsIn(page, [id]).flatMap((node) => (node.tag === 'p' ? node.id : []));

/** Bento's third stage: an element that only wraps another block adds no region. */
function wrapped(page: Page, element: ElementNode, blocks: Block[]): Block {
  const block = blocks.length === 1 ? { ...blocks[0]! } : groupOf(blocks);
  const hugs = !paints(styleAt(page, element.id)) && isLeaf(block) && area(element.box) > 4 * area(block.box);
  const box = area(element.box) && !hugs ? union([element.box, block.box]) : block.box;
  if (
    intersectionOverUnion(box, block.innerBoxes?.at(-1) ?? block.box) < SAME_BOX &&
    area(box) > area(block.box) / SAME_BOX
  )
    block.innerBoxes = [...(block.innerBoxes ?? []), block.box];
  block.box = box;
  block.nodes = [element.id];
  block.hints = [...new Set([...block.hints, ...(element.hints ?? [])])];
  return block;
}

function isInline(page: Page, node: PageNode): boolean {
  if (node.kind === 'text') return true;
  if (!/^(inline|ruby|math)/.test(styleAt(page, node.id).display)) return false;
  return (
    elementsIn(page, [node.id]).every(
      (inner) =>
        !isField(inner) &&
        (inner.box.height < SHORTEST_BLOCK_PICTURE || inner.id === node.id || !inner.graphic) &&
        (inner.id === node.id ||
          /^(inline|none|contents)/.test(styleAt(page, inner.id).display) ||
          !textsIn(page, [inner.id]).length),
    ) &&
    !(node.graphic && node.box.height >= SHORTEST_BLOCK_PICTURE) &&
    !/^(video|iframe|audio)$/.test(node.tag)
  );
}

/** A heading whose words are laid out as separate boxes, but set alike, is still one phrase. */
function isOnePhrase(page: Page, element: ElementNode): boolean {
  if (!hasHint(element, 'heading') && element.tag !== 'button') return false;
  const sizes = new Set(textsIn(page, [element.id]).map(({ id }) => styleAt(page, id).fontSize));
  return (
    sizes.size === 1 &&
    !elementsIn(page, [element.id]).some((node) => node.graphic && node.box.height >= SHORTEST_OWN_ICON)
  );
}

/** A sentence stays whole, links and all. A row of links, buttons or labelled values comes apart. */
function inlineBlocks(sheet: Sheet, parent: ElementNode, run: PageNode[], splits: readonly NodeId[]): Block[] {
  const { page } = sheet;
  const bare = run.filter(hasWords);
  const elements = run.filter((node) => node.kind === 'element');
  const worded = elements.filter((node) => wordsIn(page, [node.id]));
  const isLabelled =
    bare.every((node) => node.kind === 'text' && countWords(node.text) <= LONGEST_LABEL && !node.text.includes('©')) &&
    !hasHint(parent, 'heading') &&
    (worded.some((node) =>
      elementsIn(page, [node.id]).some((inner) => FIELD_HINTS.some((hint) => hasHint(inner, hint))),
    ) ||
      (bare.length === 1 && worded.length > 2 && worded.every((node) => node.tag === 'a')));
  const isEmphasis = (node: ElementNode): boolean => /^(b|strong|em|i|code|sup|sub|mark|u|abbr)$/.test(node.tag);
  const isStyledPhrase =
    worded.length > 1 &&
    (hasHint(parent, 'heading') || parent.tag === 'a' || worded.some(isEmphasis)) &&
    worded.every((node) => node.tag !== 'a' && overlapY(node.box, worded[0]!.box) > 0);
  // A tagline is often set small inside the name's own heading.
  const scale = worded.length === 1 ? styleAt(page, worded[0]!.id).fontSize / styleAt(page, parent.id).fontSize : 1;
  const hasBreak = hasHint(parent, 'heading') && elements.some(({ tag }) => tag === 'br');
  const hasAside = bare.length === 1 && (hasBreak ? scale < 0.9 : scale < 0.7 && wordsIn(page, [worded[0]!.id]) > 2);
  if (isSplit(run, splits) || hasAside || (bare.length ? isLabelled : !isStyledPhrase)) {
    return run.flatMap(
      (node) => (node.kind === 'text' ? textLeaf(sheet, [node.id]) : blockOf(sheet, node, splits)) ?? [],
    );
  }
  // An icon before or after the words is a region of its own.
  const [first, last] = [
    run.findIndex((node) => textsIn(page, [node.id]).length),
    run.findLastIndex((node) => textsIn(page, [node.id]).length),
  ];
  const apart = (nodes: PageNode[]): Block[] =>
    nodes.flatMap((node) => (node.kind === 'element' && blockOf(sheet, node, splits)) || []);
  const text = textLeaf(
    sheet,
    run.slice(first, last + 1).map((node) => node.id),
  );
  return [...apart(run.slice(0, first)), ...(text ? [text] : []), ...apart(run.slice(last + 1))];
}
