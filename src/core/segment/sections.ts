import { maxBy, runsOf, sum } from '../collections';
import { bottom, overlapX, overlapY } from '../page/box';
import { elementAt, hasBackground, lineageOf, nodeAt, styleAt } from '../page/nodes';
import type { Hint } from '../page/page';
import {
  areSideBySide,
  type Block,
  blocksIn,
  groupUnlessAlone,
  inFlow,
  isDrawer,
  isLeaf,
  leavesIn,
  nodeOf,
  type Sheet,
} from './block';
import type { Zone } from './region';
import { holdsCards } from './repeats';

export interface Piece {
  block: Block;
  zone: Zone;
}

const WIDEST_SIDEBAR = 0.34; // Of the page's width.
const TALLEST_BAR = 190;
const TOP = 220; // Pixels in which a header's bars begin.
const TALLEST_MENU = 120; // Pixels.
const VERY_TOP = 100;
const TALLEST_STRIP = 70;
const SHORTEST_STRIPE = 40;
const FOOT = 200;
const SHORTEST_SECTION = 150;
const SHORTEST_SIDEBAR = 120;
const SHORTEST_PANE = 300;
const SECTION_GAP = 140;
const LARGE_BLOCK = 250;
const SHORTEST_FIGURE = 140;
const SHORTEST_TAB = 400;
const SHORTEST_TITLED_BOX = 50;
const SHORTEST_BOX = 100;
const MOST_TITLE_WORDS = 30;
const MOST_LABEL_WORDS = 12;

/** Whether the block, or an element around it, has the hint. */
export const isWithin = ({ page }: Sheet, block: Block, hint: Hint): boolean =>
  block.hints.includes(hint) ||
  lineageOf(page, nodeOf(block)).some(
    (element) =>
      element.hints?.includes(hint) && element.box.width * element.box.height < 0.7 * page.width * page.height,
  );

const titleOf = (block: Block): Block | undefined =>
  maxBy(
    leavesIn(block)
      .slice(0, 4)
      .filter((leaf) => leaf.role === 'heading'),
    (leaf) => leaf.fontSize,
  );

/** A strip at the top that holds the logo, a menu or the like, and no headline. */
export function isBar(sheet: Sheet, block: Block): boolean {
  if (block.closed) return blocksIn(block).some((inner) => inner.hints.includes('navigation'));
  if (block.ink.y > TOP || block.ink.height > TALLEST_BAR) return false;
  const inner = blocksIn(block);
  if (inner.some((part) => part.role === 'prose' || part.hints.includes('breadcrumb') || part.hints.includes('date')))
    return false;
  const isMenu = (part: Block): boolean =>
    part.repeat &&
    part.ink.height < TALLEST_MENU &&
    part.fontSize < 2 * sheet.bodySize &&
    leavesIn(part).every((leaf) => leaf.wordCount <= 5) &&
    part.wordCount > 0;
  return (
    inner.some(
      (part) =>
        part.hints.includes('navigation') || part.hints.includes('logo') || part.role === 'search' || isMenu(part),
    ) ||
    (block.ink.y < VERY_TOP && block.ink.height < TALLEST_STRIP && !titleOf(block))
  );
}

/** A stripe across the page, or an element that calls itself a part of the page. */
function isBand({ page }: Sheet, block: Block): boolean {
  const [node] = block.nodes.map((id) => nodeAt(page, id));
  if (block.backdrop || node!.kind === 'text' || block.nodes.length > 1) return false;
  if (
    block.box.width >= 0.95 * page.width &&
    hasBackground(styleAt(page, node!.id)) &&
    block.box.height > SHORTEST_STRIPE
  )
    return true;
  if (
    block.hints.includes('footer') &&
    bottom(block.box) > page.height - FOOT &&
    !lineageOf(page, node!.id).some(({ tag }) => tag === 'article')
  )
    return true;
  return node!.tag === 'section' && block.box.height > SHORTEST_SECTION && !!titleOf(block);
}

/** The children that stand beside the main column. */
function sidebarsOf(sheet: Sheet, block: Block): Block[] {
  const { page } = sheet;
  if (block.repeat) return [];
  const main = maxBy(inFlow(block.children), ({ box }) => box.width * box.height);
  if (!main || main.box.width < 0.4 * page.width) return [];
  return block.children.filter((side) => {
    if (side.closed && isDrawer(page, { box: side.ink })) return true;
    if (
      side === main ||
      side.closed ||
      side.backdrop ||
      side.ink.width > WIDEST_SIDEBAR * page.width ||
      !side.wordCount
    )
      return false;
    const isBeside =
      overlapX(side.ink, main.ink) < 8 &&
      (overlapY(side.box, main.box) > 0 || styleAt(page, nodeOf(side)).position === 'fixed');
    const isNamed = blocksIn(side).some(
      ({ hints }) => hints.includes('sidebar') || hints.includes('contents') || hints.includes('navigation'),
    );
    const isLong = main.box.height > 0.45 * page.height && main.wordCount > side.wordCount / 2;
    return (
      isBeside &&
      (isLong
        ? side.box.height > SHORTEST_SIDEBAR || isNamed
        : side.hints.includes('sidebar') && main.box.height > SHORTEST_PANE)
    );
  });
}

function holdsSections(sheet: Sheet, block: Block): boolean {
  if (isTabbed(block)) return true;
  if (block.repeat || block.box.width < 0.5 * sheet.page.width) return false;
  return (
    sidebarsOf(sheet, block).length > 0 ||
    block.children.some(
      (child) => (isBand(sheet, child) && child.box.height < 0.9 * block.box.height) || holdsSections(sheet, child),
    )
  );
}

function startsSection(sheet: Sheet, block: Block, run: Block[]): boolean {
  const before = run.at(-1)!;
  if (before.backdrop || block.backdrop) return run.length > 1 && block.backdrop;
  if (isBar(sheet, before) || (isBar(sheet, block) && run.length === 1 && block.hints.includes('navigation')))
    return true;
  if ([before, block].some((part) => holdsSections(sheet, part))) return true;
  if (block.closed && block.box.height > SHORTEST_PANE) return true;
  if (!before.closed && !block.closed && areSideBySide(before, block)) return false;
  const runTitle = maxBy(
    run.flatMap((part) => (part.repeat ? [] : (titleOf(part) ?? []))),
    (leaf) => leaf.fontSize,
  );
  const title = titleOf(block);
  const isPainted = (part: Block): boolean =>
    isBand(sheet, part) && (part.box.width >= 0.95 * sheet.page.width || part.hints.includes('footer'));
  if (isPainted(block) || isPainted(before)) return true;
  if (block.hints.includes('pagination') && !block.repeat && block.box.height > SHORTEST_STRIPE) return false;
  // Cards under a headline are the next section, though they may share its band.
  const isHeadline =
    !!runTitle &&
    runTitle.ink.y < sheet.page.viewportHeight &&
    runTitle.fontSize >= 2 * sheet.bodySize &&
    run.flatMap(leavesIn).length > 2;
  if (isHeadline && block.box.height > SHORTEST_SECTION && holdsCards(block)) return true;
  const isOnlyTitle = run.every(
    (part) =>
      leavesIn(part).length <= 2 &&
      part.wordCount < MOST_TITLE_WORDS &&
      part.role !== 'prose' &&
      part.box.height < LARGE_BLOCK,
  );
  if (isBand(sheet, block) || isBand(sheet, before))
    return !(isOnlyTitle && runTitle && runTitle.fontSize > (title?.fontSize ?? 0));
  if (!title || (block.repeat && (runTitle || isOnlyTitle)))
    return !title && !isLeaf(block) && block.ink.y - bottom(before.ink) > SECTION_GAP;
  if (!runTitle)
    return (
      sum(run, (part) => part.ink.height) > SHORTEST_SECTION &&
      run.some((part) => part.wordCount > MOST_LABEL_WORDS || part.repeat)
    );
  // A title may have nothing under it, as when its map did not load.
  const isPeer =
    !isLeaf(block) &&
    elementAt(sheet.page, title.core).signature === elementAt(sheet.page, runTitle.core).signature &&
    title.fontSize === runTitle.fontSize;
  return isOnlyTitle
    ? isPeer && run.length === 1
    : title.fontSize >= 0.9 * runTitle.fontSize || (!isLeaf(block) && block.box.height > LARGE_BLOCK && run.length > 2);
}

/** A titled text beside a large picture, across the page. A run of them is a run of sections, unless they are posts. */
function isFeatureRow({ page }: Sheet, item: Block): boolean {
  const leaves = leavesIn(item);
  const title = leaves.find(({ role }) => role === 'heading');
  const picture = leaves.find(
    ({ role, ink, backdrop }) => role === 'picture' && !backdrop && ink.height > SHORTEST_FIGURE,
  );
  return (
    !!title &&
    !!picture &&
    item.box.width > 0.7 * page.width &&
    overlapX(title.ink, picture.ink) < 0 &&
    !lineageOf(page, title.core).some(({ link }) => link) &&
    !leaves.some(({ hints }) => hints.includes('date'))
  );
}

/** Whole pages behind tabs, of which one shows. */
const isTabbed = ({ repeat, children }: Block): boolean =>
  repeat &&
  children.some(({ closed }) => closed) &&
  children.every((tab) => tab.box.height > SHORTEST_TAB && !!titleOf(tab)) &&
  children.some(holdsCards);

/** Cuts a page into its sections and the boxes of its sidebars, in document order. */
export function piecesOf(sheet: Sheet, block: Block): Piece[] {
  if (isTabbed(block)) return block.children.flatMap((tab) => piecesOf(sheet, tab));
  if (block.repeat && block.children.every((item) => isFeatureRow(sheet, item)))
    return block.children.map((item) => ({ block: item, zone: 'main' }));
  if (isLeaf(block) || block.repeat || (block.box.height < TALLEST_BAR && isBar(sheet, block)))
    return [{ block, zone: 'main' }];
  const sidebars = sidebarsOf(sheet, block);
  const isLoose = (part: Block): boolean =>
    sidebars.includes(part) ||
    (styleAt(sheet.page, nodeOf(part)).position === 'fixed' &&
      !part.backdrop &&
      elementAt(sheet.page, nodeOf(part)).id === part.nodes[0]);
  const runs = runsOf(
    block.children,
    (child, run) => isLoose(child) || isLoose(run.at(-1)!) || startsSection(sheet, child, run),
  );
  if (runs.length === 1) {
    const [backdrop, body, ...rest] = block.children;
    const inner = backdrop!.backdrop && body && !rest.length ? piecesOf(sheet, body) : [];
    return inner.length > 1 ? withBackdrop(backdrop!, inner, sheet) : [{ block, zone: 'main' }];
  }
  const backdrop = runs[0]![0]!.nodes.length ? undefined : runs[0]!.shift();
  const pieces = runs
    .filter((run) => run.length)
    .flatMap((run): Piece[] => {
      if (sidebars.includes(run[0]!)) return boxesOf(run[0]!).map((box) => ({ block: box, zone: 'sidebar' }));
      return run.length === 1 ? piecesOf(sheet, run[0]!) : [{ block: groupUnlessAlone(run), zone: 'main' }];
    });
  return backdrop ? withBackdrop(backdrop, pieces, sheet) : pieces;
}

/** A picture behind several sections goes with the first one that is not a bar. */
function withBackdrop(backdrop: Block, pieces: Piece[], sheet: Sheet): Piece[] {
  const owner = pieces.find((piece) => !isBar(sheet, piece.block)) ?? pieces[0]!;
  const { nodes, hints } = owner.block;
  owner.block = { ...groupUnlessAlone([backdrop, owner.block]), nodes, hints };
  return pieces;
}

/** A sidebar's boxes: each begins at a title, or is drawn as a box. */
function boxesOf(block: Block): Block[] {
  if (isLeaf(block)) return [block];
  const isTitle = (part: Block): boolean =>
    isLeaf(part) && /^(heading|text)$/.test(part.role) && part.wordCount > 0 && part.wordCount <= 5;
  const isTitled = (part: Block): boolean => !part.repeat && part.children.length > 1 && isTitle(part.children[0]!);
  if (block.repeat)
    return block.children.every((item) => isTitled(item) && item.box.height > SHORTEST_TITLED_BOX)
      ? block.children
      : [block];
  const runs = runsOf(block.children, (child, run) => {
    const before = run.at(-1)!;
    if (run.every(isTitle)) return false;
    if (child.role === 'heading' && run.some((part) => part.wordCount)) return true;
    if (isTitled(child) || before.role === 'search' || child.role === 'search') return true;
    return !isLeaf(before) && (isTitled(before) || (!isLeaf(child) && child.box.height > SHORTEST_BOX));
  });
  return runs.length === 1
    ? [block]
    : runs.flatMap((run) => (run.length === 1 ? boxesOf(run[0]!) : [groupUnlessAlone(run)]));
}
