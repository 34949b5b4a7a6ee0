import { maxBy } from '../collections';
import { bottom } from '../page/box';
import { hasHint, holds, lineageOf, styleAt, textsIn } from '../page/nodes';
import {
  type Block,
  blocksIn,
  groupOf,
  groupUnlessAlone,
  isLeaf,
  leavesIn,
  nodeOf,
  type Sheet,
  without,
} from './block';
import { withColumnHeads } from './column-heads';
import { LONGEST_LABEL } from './joins';
import { isMonogram } from './leaf';
import { findMenu, linkOf } from './menu';
import { isBar, isWithin, type Piece, piecesOf } from './sections';
import { withOpeningSlideApart } from './slides';
import { withTitlesSettled } from './titles';

const TALLEST_BARE_FOOTER = 130; // Pixels.
const LOWEST_LOGO = 450;
const TALLEST_LOGO = 220;
const NAME_TO_MARK_DOWN = 40;
const NAME_TO_MARK_ACROSS = 200;
const HEADER_HEIGHT = 200;
const MOST_HERO_WORDS = 130;

/** The lengths of a text's words: enough to tell that two leaves say the same. */
const rhythmOf = ({ page }: Sheet, leaf: Block): string =>
  textsIn(page, leaf.nodes)
    .flatMap(({ text }) => text.match(/\S+/g) ?? [])
    .map((word) => word.length)
    .join();

/** Names the header, the hero, the sidebar's boxes and the footer, and returns the sections in reading order. */
export function framePage(sheet: Sheet, body: Block): Piece[] {
  let pieces = piecesOf(sheet, body).filter(({ block }) => !isOrnament(sheet, block));
  markFooter(sheet, pieces);
  for (const piece of pieces)
    if (piece.zone === 'main' && pieces.length > 1 && isBar(sheet, piece.block)) piece.zone = 'header';
  const logo = findLogo(sheet, pieces);
  if (logo) markNameplates(sheet, pieces, logo);
  if (!logo) pieces = withProfileFirst(sheet, pieces);
  const menu = findMenu(sheet, pieces);
  if (menu) menu.role = 'navigation';

  // The menu and the search field are the header's wherever they stand, since that is what they are matched with.
  const hoisted: Block[] = [];
  pieces = pieces.flatMap((piece) => {
    if (piece.zone === 'header' || piece.zone === 'footer') return piece;
    const wanted = blocksIn(piece.block).filter(
      (block) => block === menu || block.role === 'logo' || (piece.zone === 'sidebar' && block.role === 'search'),
    );
    if (!wanted.length) return piece;
    const isWhole = piece.zone === 'sidebar' && leavesIn(piece.block).length <= wanted.flatMap(leavesIn).length + 3;
    hoisted.push(...(isWhole ? [piece.block] : wanted));
    const rest = isWhole ? undefined : without(piece.block, wanted);
    return rest ? { ...piece, block: rest } : [];
  });

  const blocksOf = (zone: Piece['zone']): Block[] =>
    pieces.filter((piece) => piece.zone === zone).map(({ block }) => block);
  const section = (blocks: Block[], role: Block['role'], zone: Piece['zone']): Piece[] => {
    if (!blocks.length) return [];
    const [only] = blocks;
    const isGroup = blocks.length === 1 && only!.role === 'group';
    return [{ zone, block: isGroup ? { ...only!, role } : groupOf(blocks, role) }];
  };
  const opened = withOpeningSlideApart(sheet, blocksOf('main'));
  // Such columns have no element of their own, so only content is read this way.
  const flow = sheet.side === 'content' ? withColumnHeads(opened) : opened;
  const main = withTitlesSettled(sheet, flow).flatMap((block) => section([block], 'section', 'main'));

  const hero = main.slice(0, 2).find(({ block }) => isHero(sheet, block));
  if (hero) hero.block.role = 'hero';
  return [
    ...section(
      [...blocksOf('header'), ...hoisted].sort((a, b) => nodeOf(a) - nodeOf(b)),
      'header',
      'header',
    ),
    ...main,
    ...blocksOf('sidebar').flatMap((block) => section([block], 'sidebar', 'sidebar')),
    ...section(blocksOf('footer'), 'footer', 'footer'),
  ];
}

/** A sidebar that holds the page's main heading introduces the page, as on a personal site. Its portrait is the logo. */
function withProfileFirst({ page }: Sheet, pieces: Piece[]): Piece[] {
  const hasHeadline = ({ block }: Piece): boolean =>
    leavesIn(block).some(
      ({ core, role }) => role === 'heading' && lineageOf(page, core).some(({ tag }) => tag === 'h1'),
    );
  const boxes = pieces.filter(({ zone }) => zone === 'sidebar');
  const others = pieces.filter((piece) => !boxes.includes(piece));
  if (!boxes.some(hasHeadline) || others.some(hasHeadline)) return pieces;
  const profile = groupUnlessAlone(boxes.map(({ block }) => block));
  const [portrait] = leavesIn(profile);
  if (portrait!.role === 'picture' && !portrait!.backdrop) portrait!.role = 'logo';
  return [{ zone: 'main', block: { ...profile, hints: [...profile.hints, 'sidebar'] } }, ...others];
}

function markFooter(sheet: Sheet, pieces: Piece[]): void {
  const main = pieces
    .filter(({ zone, block }) => zone === 'main' && !block.closed)
    .sort((a, b) => bottom(a.block.ink) - bottom(b.block.ink));
  for (const piece of main.slice(1).reverse()) {
    const { block } = piece;
    const leaves = leavesIn(block);
    const isLast = piece === main.at(-1);
    const isQuiet =
      block.fontSize <= 1.4 * sheet.bodySize && !leaves.some(({ role }) => role === 'prose' || role === 'table');
    // A portal is links from top to bottom.
    const isLinks =
      leaves.filter(({ role }) => role === 'link').length > 0.6 * leaves.length && block.ink.y > block.ink.height;
    const isNamed =
      isWithin(sheet, block, 'footer') ||
      blocksIn(block).some((inner) => inner.hints.includes('footer') && inner.wordCount > block.wordCount / 2);
    if (!isNamed && !(isLast && isQuiet && (block.ink.height < TALLEST_BARE_FOOTER || isLinks))) return;
    piece.zone = 'footer';
    markColumnHeads(block);
  }
}

/** The word over each of a footer's lists is its heading, however it is marked up. */
function markColumnHeads(footer: Block): void {
  for (const { children } of blocksIn(footer).flatMap((block) => (block.repeat ? block.children : []))) {
    const [head, list] = children;
    if (head?.role === 'text' && head.wordCount <= LONGEST_LABEL && list?.repeat && list.ink.y > head.ink.y)
      head.role = 'heading';
  }
}

function findLogo(sheet: Sheet, pieces: Piece[]): Block | undefined {
  const score = (leaf: Block, { zone }: Piece, rank: number): number => {
    if (
      !/^(heading|text|link|button|picture|icon)$/.test(leaf.role) ||
      leaf.backdrop ||
      leaf.closed ||
      leaf.wordCount > 8
    )
      return 0;
    if (leaf.ink.y > LOWEST_LOGO || leaf.ink.height > TALLEST_LOGO || zone === 'footer') return 0;
    const link = linkOf(sheet, leaf);
    const isNamed =
      leaf.hints.includes('logo') ||
      lineageOf(sheet.page, leaf.core)
        .slice(0, 4)
        .some(({ hints }) => hints?.includes('logo'));
    return (
      (isNamed ? 3 : 0) +
      (link === 'home' ? 2 : link ? 0.5 : 0) +
      (leaf.hints.includes('titled') ? 1.5 : 0) +
      (zone === 'header' ? 1.5 : zone === 'sidebar' ? 0.5 : -0.75) +
      (rank === 0 ? 1 : 0) +
      (/^(heading|picture|icon)$/.test(leaf.role) ? 0.75 : 0) -
      (lineageOf(sheet.page, leaf.core).some(({ tag }) => tag === 'article') ? 3 : 0) +
      (leaf.wordCount ? 0.8 : 0) -
      leaf.ink.y / 400
    );
  };
  const loose = (block: Block): Block[] =>
    block.repeat ? [] : isLeaf(block) ? [block] : block.children.flatMap(loose);
  const scored = pieces.flatMap((piece) =>
    loose(piece.block)
      .filter((leaf) => !leaf.backdrop)
      .map((leaf, rank) => ({ leaf, score: score(leaf, piece, rank) })),
  );
  const best = maxBy(scored, (entry) => entry.score);
  if (!best || best.score < 3.1) return undefined;
  best.leaf.role = 'logo';
  // A mark beside the name is part of the logo.
  const isMark = ({ wordCount, core }: Block): boolean => !wordCount || isMonogram(sheet.page, core);
  const mark = scored.find(
    ({ leaf, score }) =>
      score > 2.5 &&
      isMark(leaf) !== isMark(best.leaf) &&
      Math.abs(leaf.ink.y - best.leaf.ink.y) < NAME_TO_MARK_DOWN &&
      Math.abs(leaf.ink.x - best.leaf.ink.x) < NAME_TO_MARK_ACROSS,
  );
  if (mark) mark.leaf.role = 'logo';
  return best.leaf;
}

/** A banner that only names the site, with perhaps a tagline, is part of the header. */
function markNameplates(sheet: Sheet, pieces: Piece[], logo: Block): void {
  const first = pieces.find(({ zone }) => zone === 'main');
  for (const piece of pieces.filter((other) => other === first || other.zone === 'header')) {
    const leaves = leavesIn(piece.block).filter((leaf) => leaf.wordCount);
    const isName = (leaf: Block): boolean =>
      leaf === logo ||
      (leaf.role === 'heading' &&
        logo.wordCount > 0 &&
        rhythmOf(sheet, leaf) === rhythmOf(sheet, logo) &&
        leaf.hints.includes('titled'));
    const name = leaves.find(isName);
    const loose = leaves.filter((leaf) => leaf.role !== 'link' && !isWithin(sheet, leaf, 'breadcrumb'));
    if (
      !name ||
      (piece.zone === 'main' &&
        (loose.length > 3 ||
          loose.some(({ role }) => role === 'button' || role === 'prose') ||
          pieces.filter(({ zone }) => zone === 'main').length < 2))
    )
      continue;
    name.role = 'logo';
    piece.zone = 'header';
  }
  // So is a tagline or a search field that shares the header's element, or that follows the banner.
  const names = pieces.flatMap(({ block }) => leavesIn(block)).filter(({ role }) => role === 'logo');
  const banner = lineageOf(sheet.page, logo.core).findLast((element) => hasHint(element, 'header'));
  for (const piece of pieces.filter(({ zone, block }) => zone === 'main' && banner && holds(banner, block.core))) {
    const leaves = leavesIn(piece.block).filter((leaf) => !leaf.backdrop);
    const isTagline =
      leaves.length === 1 &&
      (leaves[0]!.role === 'search' || leaves[0]!.fontSize < Math.max(...names.map(({ fontSize }) => fontSize)));
    if (isTagline && pieces.some((other) => other.zone === 'main' && other !== piece)) piece.zone = 'header';
  }
}

/** The first screen's headline, with little else beside it. */
function isHero({ page, bodySize }: Sheet, block: Block): boolean {
  const loose = (part: Block): Block[] => (part.repeat ? [] : isLeaf(part) ? [part] : part.children.flatMap(loose));
  const isProfile = block.hints.includes('sidebar');
  const hasHeadline = loose(block).some((leaf) => leaf.role === 'heading' && leaf.fontSize >= 1.4 * bodySize);
  return (
    hasHeadline &&
    (isProfile || leavesIn(block).length <= 3 * loose(block).length + 6) &&
    block.ink.y < page.viewportHeight &&
    block.wordCount < MOST_HERO_WORDS
  );
}

/** A lone icon between sections, such as an arrow that says to scroll; or a button that floats over a layout. */
function isOrnament(sheet: Sheet, block: Block): boolean {
  if (!isLeaf(block) || block.ink.y <= HEADER_HEIGHT) return false;
  if (sheet.side === 'layout' && !block.backdrop && styleAt(sheet.page, nodeOf(block)).position === 'fixed')
    return true;
  return block.role === 'icon' && linkOf(sheet, block) !== 'external';
}
