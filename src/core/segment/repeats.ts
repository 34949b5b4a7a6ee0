import { runsOf } from '../collections';
import { area, intersection } from '../page/box';
import { elementAt, nodeAt, styleAt, textsIn } from '../page/nodes';
import { areSideBySide, type Block, blocksIn, groupOf, isLeaf, leavesIn, nodeOf, type Sheet } from './block';
import { FIELD_HINTS } from './leaves';

const SHORTEST_CARD = 120; // Pixels.
const SHORTEST_ROW = 60;
const ONE_LINE = 40;
const FEW_LINES = 80;
const BAR_HEIGHT = 100;
const VERY_TOP = 60;
const SHORTEST_BAND = 200;
const TALLEST_CARD = 700;
const MOST_CAPTION_WORDS = 12;
const FEWEST_IN_OUTLINE = 3;

const shapes = new WeakMap<Block, Set<string>>();

/** The kinds of leaf in a block. Like items have much the same. */
function shapeOf(block: Block): Set<string> {
  let shape = shapes.get(block);
  if (!shape) {
    const leaves = leavesIn(block).filter((leaf) => leaf.closed === block.closed);
    shape = new Set(
      leaves.map(({ role, fontSize }) =>
        fontSize
          ? `${role === 'heading' || (role === 'button' && leaves.length < 3) ? role : 'text'} ${Math.round(fontSize)}`
          : role === 'icon'
            ? 'picture'
            : role === 'prose'
              ? 'prose'
              : role,
      ),
    );
    shapes.set(block, shape);
  }
  return shape;
}

function likeness(a: Block, b: Block): number {
  const [first, second] = [shapeOf(a), shapeOf(b)];
  const shared = [...first].filter((kind) => second.has(kind)).length;
  return shared / Math.max(first.size, second.size, 1);
}

/** Whether one block is the other with a part left out, like a post with no picture. */
function isAbridged(a: Block, b: Block): boolean {
  const [less, more] = [shapeOf(a), shapeOf(b)].sort((x, y) => x.size - y.size) as [Set<string>, Set<string>];
  return less.size >= 2 && less.size >= more.size - 1 && [...less].every((kind) => more.has(kind));
}

/** Whether two blocks have the same run of several kinds of part, in whatever type: one plan of three is often stressed. */
function haveOneOutline(a: Block, b: Block): boolean {
  const [first, second] = [a, b].map((block) =>
    leavesIn(block)
      .map(({ role }) => (role === 'price' ? 'heading' : role))
      .filter((role, at, roles) => role !== roles[at - 1]),
  );
  return first!.length >= FEWEST_IN_OUTLINE && String(first) === String(second);
}

const fieldOf = (block: Block): string =>
  FIELD_HINTS.filter((hint) => blocksIn(block).some(({ hints }) => hints.includes(hint))).join();
export const holdsCards = (block: Block): boolean =>
  blocksIn(block).some(
    (inner) =>
      inner.repeat && inner.box.height > SHORTEST_CARD && inner.children.some((item) => item.children.length > 1),
  );

/** Unlike markup passes for like only at a like size. */
const areLikeInHeight = (a: Block, b: Block): boolean => Math.abs(Math.log(a.box.height / b.box.height)) < 1;

function areAlike({ page }: Sheet, a: Block, b: Block): boolean {
  const [first, second] = [nodeAt(page, nodeOf(a)), nodeAt(page, nodeOf(b))];
  if (first.kind === 'text' || second.kind === 'text' || a.backdrop || b.backdrop) return false;
  if (
    a.closed === b.closed &&
    !a.closed &&
    area(intersection(a.ink, b.ink)) > 0.3 * Math.min(area(a.ink), area(b.ink)) &&
    a.ink.height > SHORTEST_ROW
  )
    return false;
  const isGraphic = (block: Block): boolean => block.role === 'icon' || block.role === 'picture';
  if (isGraphic(a) && isGraphic(b))
    return Math.abs(Math.log(a.box.height / b.box.height)) < (first.tag === second.tag ? 1 : 0.5);
  if (first.tag !== second.tag) return false;
  const isTwin = first.signature === second.signature;
  // The facts in a byline are set alike, but each is a field of its own.
  if (a.ink.height < ONE_LINE && areSideBySide(a, b) && (fieldOf(a) !== fieldOf(b) || fieldOf(a).includes('date')))
    return false;
  if (first.tag === 'p' && fieldOf(a) !== fieldOf(b)) return false;
  if (first.tag === 'li')
    return isTwin || likeness(a, b) >= 0.5 || (a.box.height < FEW_LINES && b.box.height < FEW_LINES);
  if (isLeaf(a) && isLeaf(b)) {
    if (fieldOf(a) !== fieldOf(b) || (a.fontSize !== b.fontSize && !a.hints.includes('tag'))) return false;
    const isLink = (block: Block): boolean => block.role === 'link' || block.role === 'button';
    if (a.role === 'button' && b.role === 'button') return isTwin && (a.hints.includes('tag') || a.box.y < BAR_HEIGHT);
    if (isLink(a) && isLink(b)) return isTwin || a.role === b.role;
    if (a.role !== b.role) return false;

    return (
      isTwin &&
      (a.role === 'text' || a.role === 'quote') &&
      first.tag !== 'p' &&
      elementAt(page, a.core).style === elementAt(page, b.core).style
    );
  }
  if (
    [a, b].some(
      (block) =>
        block.hints.includes('footer') ||
        (block.box.y < VERY_TOP && block.box.width > 0.6 * page.width && block.box.height < SHORTEST_BAND),
    )
  )
    return false;
  if ([a, b].some(({ role }) => role === 'heading') && !areSideBySide(a, b)) return false;
  if (a.repeat !== b.repeat || (!areLikeInHeight(a, b) && !isTwin)) return false;
  const isBand = a.box.width > 0.6 * page.width && Math.max(a.box.height, b.box.height) > SHORTEST_BAND;
  if (areSideBySide(a, b)) {
    if (
      a.box.height > FEW_LINES &&
      Math.abs(a.box.x - b.box.x) > 2.5 * Math.max(a.box.width, b.box.width) &&
      a.hints.includes('sidebar')
    )
      return false;
    const isEven = Math.abs(Math.log(a.box.width / b.box.width)) < 0.5 || a.box.height < FEW_LINES;
    return (
      (likeness(a, b) >= (isTwin && isEven ? 0.5 : isEven ? 0.66 : 1) || haveOneOutline(a, b)) &&
      (isEven || isTwin) &&
      (isTwin || a.box.height < TALLEST_CARD)
    );
  }
  if (!a.repeat && first.tag !== 'article' && (holdsCards(a) || holdsCards(b))) return false;
  if (isBand && first.tag !== 'article') {
    const sameBackground =
      String(styleAt(page, first.id).backgroundColor) === String(styleAt(page, second.id).backgroundColor);
    return (
      first.tag !== 'section' &&
      a.box.width < 0.98 * page.width &&
      sameBackground &&
      likeness(a, b) >= (isTwin ? 0.74 : 1)
    );
  }
  return isTwin
    ? likeness(a, b) >= 0.5
    : (likeness(a, b) >= 0.74 || isAbridged(a, b)) && Math.abs(a.box.width - b.box.width) < 8;
}

/** Gathers each run of like blocks into a repeat. The rows of a grid become one repeat. */
export function withRepeats(sheet: Sheet, blocks: Block[]): Block[] {
  const isRow = (block: Block): boolean =>
    block.repeat && block.box.height > SHORTEST_ROW && areSideBySide(block.children[0]!, block.children[1]!);
  // A grid's last row may hold one item.
  const continuesGrid = (row: Block, block: Block): boolean => {
    const item = block.repeat ? block.children[0]! : block;
    return (
      isRow(row) &&
      !areSideBySide(row, block) &&
      (isRow(block) || !isLeaf(block)) &&
      likeness(row.children[0]!, item) >= 0.74 &&
      (block.repeat || elementAt(sheet.page, nodeOf(row)).signature === elementAt(sheet.page, nodeOf(block)).signature)
    );
  };
  const startsRun = (block: Block, run: Block[]): boolean =>
    isRow(run[0]!) && !areSideBySide(run[0]!, block) && elementAt(sheet.page, nodeOf(block)).tag !== 'li'
      ? !continuesGrid(run[0]!, block)
      : !areAlike(sheet, run.at(-1)!, block) && !areAlike(sheet, run[0]!, block);
  const gathered = runsOf(blocks, startsRun).map((run) => {
    if (run.length === 1) return run[0]!;
    const areColumns =
      run.every((block) => block.repeat) &&
      run.every((block) => likeness(block.children[0]!, run[0]!.children[0]!) >= 0.74 && !isLeaf(block.children[0]!));
    const areLogoRows = run.every(({ repeat, wordCount }) => repeat && !wordCount);
    const isGrid = continuesGrid(run[0]!, run[1]!) || areColumns || areLogoRows;
    const items = isGrid ? run.flatMap((block) => (block.repeat ? block.children : block)) : run;
    markQuestions(sheet, items);
    return { ...groupOf(run, 'list'), children: items, repeat: true };
  });
  return withPairedItems(sheet, withMosaicsJoined(gathered));
}

/** Where every item opens with a question, that is its heading, however it is set. */
function markQuestions({ page }: Sheet, items: Block[]): void {
  const isQuestion = ([first, answer]: Block[]): boolean =>
    !!answer &&
    /^(text|link|button)$/.test(first!.role) &&
    /[?？؟]\s*$/.test(textsIn(page, first!.nodes).at(-1)?.text ?? '');
  const texts = items.map((item) => leavesIn(item).filter(({ wordCount }) => wordCount));
  if (texts.every(isQuestion)) for (const [question] of texts) question!.role = 'heading';
}

/** Questions and their answers, or titles and their lists, often alternate with nothing around each pair. */
function withPairedItems({ page }: Sheet, blocks: Block[]): Block[] {
  const tagOf = (block: Block): string => elementAt(page, nodeOf(block)).tag;
  const isLead = (block: Block | undefined): block is Block =>
    !!block && isLeaf(block) && /^(h[2-6]|dt|summary|button)$/.test(tagOf(block));
  const result: Block[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const [lead, body] = [blocks[at]!, blocks[at + 1]];
    let count = 0;
    const isPairAt = (index: number): boolean =>
      isLead(blocks[index]) &&
      tagOf(blocks[index]) === tagOf(lead) &&
      blocks[index].fontSize === lead.fontSize &&
      !!blocks[index + 1] &&
      !isLead(blocks[index + 1]) &&
      tagOf(blocks[index + 1]!) === tagOf(body!) &&
      !holdsCards(blocks[index + 1]!);
    while (isPairAt(at + 2 * count)) count++;
    if (count < (tagOf(lead) === 'dt' ? 2 : 3)) {
      result.push(lead);
      continue;
    }
    const items = Array.from({ length: count }, (_, index) => {
      const [label, value] = blocks.slice(at + 2 * index) as [Block, Block];
      return groupOf([label.role === 'button' ? { ...label, role: 'heading' } : label, value]);
    });
    result.push({ ...groupOf(items, 'list'), repeat: true });
    at += 2 * count - 1;
  }
  return result;
}

/** Tiles of several sizes, nested in rows and columns of their own, are still one repeat. */
function withMosaicsJoined(blocks: Block[]): Block[] {
  const tilesOf = (block: Block): Block[] => (block.repeat ? block.children : [block]);
  const isTile = (block: Block): boolean =>
    !block.repeat && !isLeaf(block) && shapeOf(block).has('picture') && block.wordCount < MOST_CAPTION_WORDS;
  const joins = (a: Block, b: Block): boolean =>
    (a.repeat || b.repeat) &&
    [a, b].flatMap(tilesOf).every((tile) => isTile(tile) && likeness(tile, tilesOf(a)[0]!) === 1);
  return runsOf(blocks, (block, run) => !run.some((other) => joins(other, block))).map((run) =>
    run.length > 1 ? { ...groupOf(run, 'list'), children: run.flatMap(tilesOf), repeat: true } : run[0]!,
  );
}
