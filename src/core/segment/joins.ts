import { runsOf } from '../collections';
import { bottom, overlapX, overlapY } from '../page/box';
import { elementAt, elementsIn, hasHint, lineageOf, nodeAt, paints, styleAt, textsIn } from '../page/nodes';
import type { NodeId, Page } from '../page/page';
import { type Block, isLeaf, leavesIn, type Sheet } from './block';
import { controlOf, leafOf } from './leaf';
import { FIELD_HINTS, textLeaf } from './leaves';

export const LONGEST_LABEL = 3; // Words, as in "Last updated on".

const LONGEST_FIELD_LABEL = 6;

const onOneLine = (a: Block, b: Block, gap: number): boolean =>
  overlapY(a.ink, b.ink) > 0 && overlapX(a.ink, b.ink) > -gap;

/** The nodes of some neighbours, with the spaces and separators between them. */
function spanOf(page: Page, blocks: Block[]): NodeId[] {
  const [first, last] = [blocks[0]!.nodes[0]!, blocks.at(-1)!.nodes.at(-1)!];
  return elementAt(page, nodeAt(page, first).parent).children.filter((id) => id >= first && id <= last);
}

/** Words that read on from one element to the next, like a copyright line in five pieces, are one text. */
function withPhrasesJoined(sheet: Sheet, blocks: Block[]): Block[] {
  const isPlain = (block: Block): boolean =>
    (block.role === 'text' || block.role === 'link') &&
    (block.wordCount > 0 || block.role === 'text') &&
    !block.hints.includes('tag') &&
    !block.hints.includes('category') &&
    !paints(styleAt(sheet.page, block.nodes[0]!));
  const isInFooter = ({ core }: Block): boolean =>
    lineageOf(sheet.page, core).some((element) => hasHint(element, 'footer'));
  const readsOn = (a: Block, b: Block): boolean =>
    isPlain(a) &&
    isPlain(b) &&
    (a.role === 'text' || b.role === 'text') &&
    a.fontSize === b.fontSize &&
    onOneLine(a, b, (a.role !== 'link' && b.role !== 'link' && isInFooter(a) ? 2.5 : 0.7) * a.fontSize) &&
    a.ink.height < 2 * a.fontSize &&
    elementAt(sheet.page, a.nodes[0]!).tag !== 'li';
  return runsOf(blocks, (block, run) => !readsOn(run.at(-1)!, block)).map((run) =>
    run.length > 1 ? textLeaf(sheet, spanOf(sheet.page, run))! : run[0]!,
  );
}

/** "Posted on" and its date, a date and its time, or an amount and its "per month", travel as one leaf. */
function withLabelsJoined(sheet: Sheet, blocks: Block[]): Block[] {
  const isLabel = (block: Block): boolean =>
    isLeaf(block) && block.role === 'text' && block.wordCount <= LONGEST_LABEL && !block.hints.includes('date');
  const isValue = (block: Block): boolean =>
    isLeaf(block) && block.wordCount > 0 && block.hints.some((hint) => hint !== 'tag' && FIELD_HINTS.includes(hint));
  const isTime = (block: Block): boolean =>
    isLabel(block) && /^\s*\d{1,2}:\d\d/.test(textsIn(sheet.page, block.nodes)[0]?.text ?? '');
  const belongs = (before: Block, block: Block): boolean =>
    ((isLabel(before) && isValue(block)) ||
      (before.role === 'price' && leavesIn(block).length < 3 && leavesIn(block).every(isLabel)) ||
      (before.role === 'meta' && isTime(block))) &&
    onOneLine(before, block, 24);
  return runsOf(blocks, (block, run) => run.length > 1 || !belongs(run[0]!, block)).map(([first, second]) => {
    if (!second) return first!;
    const value = isLabel(first!) ? second : first!;
    return { ...leafOf(sheet, value.role, spanOf(sheet.page, [first!, second]), value.core), hints: value.hints };
  });
}

/** A headline that is set as one heading for each line is one headline. */
function withLinesJoined(sheet: Sheet, blocks: Block[]): Block[] {
  const continues = (line: Block, next: Block): boolean =>
    [line, next].every(
      (block) => block.role === 'heading' && !lineageOf(sheet.page, block.core).some(({ link }) => link),
    ) &&
    line.fontSize === next.fontSize &&
    line.fontSize >= 1.5 * sheet.bodySize &&
    next.ink.y > line.ink.y &&
    next.ink.y - bottom(line.ink) < 0.7 * line.fontSize;
  return runsOf(blocks, (block, run) => !continues(run.at(-1)!, block)).map((lines) =>
    lines.length > 1
      ? leafOf(
          sheet,
          'heading',
          lines.flatMap(({ nodes }) => nodes),
          lines[0]!.core,
        )
      : lines[0]!,
  );
}

/** A field and the button beside it are a form, with or without a form element. A light or small line under a heading is its subtitle. */
function withCompanionsSettled(sheet: Sheet, blocks: Block[]): Block[] {
  const submits = (field: Block, button: Block): boolean =>
    (field.role === 'form' || field.role === 'search') && button.role === 'button' && onOneLine(field, button, 40);
  const isOneButton = (a: Block, b: Block): boolean =>
    a.role === 'button' && b.role === 'button' && controlOf(sheet.page, a.core) === controlOf(sheet.page, b.core);
  const joined = runsOf(blocks, (block, run) => !submits(run.at(-1)!, block) && !isOneButton(run.at(-1)!, block)).map(
    (run) => (run.length > 1 ? leafOf(sheet, run[0]!.role, spanOf(sheet.page, run), run[0]!.core) : run[0]!),
  );
  return joined.map((block, at) => {
    const above = joined[at - 1];
    const isSubtitle =
      block.role === 'heading' &&
      above?.role === 'heading' &&
      above.fontSize > 1.2 * block.fontSize &&
      (block.fontSize < sheet.bodySize || (block.wordCount > 4 && styleAt(sheet.page, block.core).fontWeight < 500));
    return isSubtitle ? { ...block, role: 'text' } : block;
  });
}

/** Labelled fields that follow one another, and the button after them, are a form even if no element says so. */
function withFieldsJoined(sheet: Sheet, blocks: Block[]): Block[] {
  const { page } = sheet;
  const isLabelledField = (block: Block): boolean =>
    leavesIn(block).some(({ role }) => role === 'form') &&
    leavesIn(block).every(
      ({ role, wordCount }) => role === 'form' || (role === 'text' && wordCount <= LONGEST_FIELD_LABEL),
    ) &&
    !elementsIn(page, block.nodes).some(({ tag }) => tag === 'form') &&
    !lineageOf(page, block.core).some((element) => hasHint(element, 'header'));
  const continues = (before: Block, block: Block): boolean =>
    isLabelledField(before) &&
    (isLabelledField(block) ||
      (block.role === 'button' && lineageOf(page, block.core).some(({ tag }) => tag === 'button')));
  return runsOf(blocks, (block, run) => !continues(run.at(-1)!, block)).map((run) =>
    run.length > 1
      ? leafOf(sheet, 'form', spanOf(page, run), leavesIn(run[0]!).find(({ role }) => role === 'form')!.core)
      : run[0]!,
  );
}

/** Joins what reads or works as one. */
export const withJoins = (sheet: Sheet, blocks: Block[]): Block[] =>
  [withLabelsJoined, withPhrasesJoined, withLinesJoined, withCompanionsSettled, withFieldsJoined].reduce(
    (current, join) => join(sheet, current),
    blocks,
  );
