import { right } from '../page/box';
import { elementAt, elementsIn, nodeAt, paints, styleAt, visibleChildren } from '../page/nodes';
import type { Page } from '../page/page';
import type { Region } from '../segment/region';
import { type Piece, textIn } from './dom';
import { columnsFor } from './kit/lists';

const WHEN_WIDE = '@media(min-width:900px)';
const NARROWEST_CARD = 210; // Pixels.
const ROOM_PER_LETTER = 450; // Square pixels, so that a card's text is no taller than it is wide.
const TALLEST_TILE = 340; // Taller cards owe their height to their words.
const [ROW_GAP, WIDEST_GAP] = [24, 64];

/** Rules that keep a row of cards level when their words differ in length from the layout's. */
export function levelCards(page: Page, row: Region[], isFlexible: boolean, isGrid: boolean): string[] {
  const [{ wordCount, box, nodes }] = row as [Region];
  const style = styleAt(page, nodes[0]!);
  const hasSideIcon = style.display.includes('flex') && style.flexDirection === 'row' && wordCount > 8;
  const isTile = box.height <= TALLEST_TILE && paints(style) && row.every((card) => card.box.height === box.height);
  const [card, other] = visibleChildren(page, elementAt(page, nodes[0]!)).filter(({ kind }) => kind === 'element');
  const holdsCard = style.display === 'block' && !!card && !other && paints(styleAt(page, card.id));
  const rules = [
    hasSideIcon && '&>*{align-items:start}',
    isTile && isFlexible && `${WHEN_WIDE}{&>*{height:auto;max-height:none;min-height:${box.height}px}}`,
    // Automatic margins would shrink each card to its words.
    isGrid && !style.margin[1] && !style.margin[3] && '&>*{margin-inline:0}',
    isFlexible && 'align-items:stretch!important',
    isFlexible && holdsCard && '&>*{display:flex;flex-direction:column}&>*>:only-child{flex-grow:1}',
  ];
  return wordCount ? rules.filter((rule) => typeof rule === 'string') : [];
}

/** Rows of the layout's own card width and gap, as full as the count allows, with a short last row centred. */
export function balancedRows(page: Page, row: Region[], items: Piece[][]): string {
  const [first, second] = row.map(({ nodes }) => nodeAt(page, nodes[0]!).box).sort((a, b) => a.x - b.x);
  const gap = Math.max(0, Math.min(WIDEST_GAP, second!.x - right(first!)));
  const narrowed = (first!.width * row.length) / (row.length + 1);
  const longest = Math.max(...items.map((item) => item.map(textIn).join('').replace(/\s+/g, ' ').trim().length));
  const canNarrow = narrowed > NARROWEST_CARD && (items.length === 3 || longest < narrowed ** 2 / ROOM_PER_LETTER);
  const fewest = Math.max(Math.min(2, row.length - 1), row.length > 4 ? row.length - 2 : 1);
  // One logo more squeezes into the row.
  const isOneRow = !longest && row.length > 3 && items.length === row.length + 1;
  const across = isOneRow ? items.length : Math.max(columnsFor(items.length, row.length, canNarrow), fewest);
  const { margin, padding } = styleAt(page, row[0]!.nodes[0]!);
  const hasOwnGap = !gap && margin[0] + margin[2] + padding[0] + padding[2] >= 20;
  const rowGap = hasOwnGap ? 0 : Math.max(gap, ROW_GAP) - Math.min(ROW_GAP, margin[0] + margin[2]);
  const width = `calc((100% - ${gap * (across - 1)}px)/${across} - .1px)`;
  // A layout may give only as many cards as its first row held their margins.
  const isLevel = margin[0] === styleAt(page, row.at(-1)!.nodes[0]!).margin[0];
  // Bare text that starts at the side keeps to its columns.
  const isRagged =
    row[0]!.wordCount > 0 &&
    !styleAt(page, row[0]!.core).textAlign.includes('center') &&
    !elementsIn(page, row[0]!.nodes)
      .slice(0, 2)
      .some(({ id }) => paints(styleAt(page, id)));
  const card = `box-sizing:border-box;flex:0 0 ${width};width:${width};max-width:${width};min-width:0;margin-inline:0!important;float:none`;
  return (
    `@media(min-width:${Math.min(900, page.width)}px){` +
    `&{display:flex;flex-flow:row wrap;justify-content:${isRagged ? 'start' : 'center'};align-items:stretch;columns:auto;height:auto;gap:${rowGap}px ${gap}px}` +
    `&::before,&::after{content:none}&>*{${card}${isLevel ? `;margin-block:${margin[0]}px ${margin[2]}px` : ''}}}`
  );
}

/** A narrow stack of cards stays one column, unless its neighbours go and leave it their room. */
export function spreadingStack(cardWidth: number, count: number): string {
  const least = `max(min(100%,${cardWidth}px),100%/${Math.max(2, columnsFor(count, 2, true))} - 32px)`;
  return `display:grid;grid-template-columns:repeat(auto-fill,minmax(${least},1fr));column-gap:32px;align-content:start`;
}
