import { maxBy, sum } from '../collections';
import { lineageOf } from '../page/nodes';
import type { Hint } from '../page/page';
import { type Block, leavesIn, type Sheet } from './block';
import { isWithin, type Piece } from './sections';

const TALLEST_MENU = 120;
const MOST_ENTRY_WORDS = 12;

/** A list of categories is a menu only in the header, as in a shop. */
const NEVER_MENUS: Hint[] = ['breadcrumb', 'pagination', 'tag'];

export const linkOf = ({ page }: Sheet, leaf: Block): string | undefined =>
  lineageOf(page, leaf.core).find(({ link }) => link)?.link;

/** Where an entry leads. One that only opens a drop-down leads where that does, and a bar's buttons open tabs. */
function targetOf(sheet: Sheet, entry: Block, isInBar: boolean): string | undefined {
  const [label, ...rest] = leavesIn(entry).filter(({ wordCount }) => wordCount);
  if (!label || label.wordCount > MOST_ENTRY_WORDS) return undefined;
  if (isInBar && !rest.length && lineageOf(sheet.page, label.core).some(({ tag }) => tag === 'button')) return 'anchor';
  return [label, ...rest.filter(({ closed }) => closed)].map((leaf) => linkOf(sheet, leaf)).find(Boolean);
}

/** The list of links that is the site's menu. */
export function findMenu(sheet: Sheet, pieces: Piece[]): Block | undefined {
  const outerRepeats = (block: Block): Block[] => (block.repeat ? [block] : block.children.flatMap(outerRepeats));
  const score = (list: Block, { zone }: Piece): number => {
    const isInBar = zone === 'header' && isWithin(sheet, list, 'navigation');
    const links = list.children.flatMap((item) => targetOf(sheet, item, isInBar) ?? []);
    const worded = list.children.filter(({ wordCount }) => wordCount).length;
    if (zone === 'footer' || links.length < Math.max(2, 0.5 * worded)) return 0;
    if (
      (zone === 'header' ? NEVER_MENUS : [...NEVER_MENUS, 'category' as const]).some(
        (hint) => list.hints.includes(hint) || list.children[0]!.hints.includes(hint),
      ) ||
      isWithin(sheet, list, 'breadcrumb')
    )
      return 0;
    if (list.children.some((item) => leavesIn(item).some(({ hints }) => hints.includes('pagination')))) return 0;
    // In a sidebar, a tree of page titles is a box of its own; the menu is the list of short names.
    const names = list.closed ? sum(list.children, (item) => leavesIn(item)[0]!.wordCount) : list.wordCount;
    if (zone === 'sidebar' && names > 3 * list.children.length) return 0;
    const isNamed = isWithin(sheet, list, 'navigation');
    if (zone === 'sidebar' && !isNamed && links.length < 3) return 0;
    if (
      zone === 'sidebar' &&
      links.every((link) => link === 'anchor') &&
      isWithin(sheet, list, 'contents') &&
      !list.children.some((item) => item.hints.includes('current'))
    )
      return 0;
    if (zone === 'main' && !(isNamed && list.ink.y < sheet.page.viewportHeight && list.ink.height < TALLEST_MENU))
      return 0;
    return (
      (zone === 'header' ? 3 : 0.5) +
      (isNamed ? 2 : 0) +
      Math.min(links.length, 6) / 4 -
      (list.closed ? 1 : 0) -
      list.ink.y / 1000
    );
  };
  const best = maxBy(
    pieces.flatMap((piece) => outerRepeats(piece.block).map((list) => ({ list, score: score(list, piece) }))),
    (entry) => entry.score,
  );
  return best && best.score >= 0.85 ? best.list : undefined;
}
