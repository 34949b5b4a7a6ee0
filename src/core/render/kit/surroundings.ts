import { hasBackground, lineageOf, styleAt } from '../../page/nodes';
import type { NodeId, Page } from '../../page/page';
import { partsOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { addClass, addStyle, isTag, type Piece, type Tag } from '../dom';
import { roomIn } from '../room';
import type { Stage } from '../stage';
import { SECTION_PADDING } from './spot';

const CARD_PADDING = 16; // Pixels.

/** A layout may centre on a phone what starts at the side on a desktop. */
export function followAlignment({ layout: { page }, source }: Stage, kit: Tag, parent: NodeId): void {
  if (/start|left/.test(styleAt(page, parent).textAlign) && page.direction === source.page.direction)
    addStyle(kit, 'text-align:inherit');
}

/** The tint over a section's photo lies above all but the layout's own words. */
export function liftAboveTint(layout: RegionTree, kit: Tag, section: Region): void {
  if (partsOf(layout, section.id).some(({ backdrop }) => backdrop)) addStyle(kit, 'position:relative;z-index:2');
}

/** Some cards leave their padding to each of their lines. */
export function padInCard(page: Page, kit: Tag, item: Region, parent: NodeId): void {
  const card = lineageOf(page, parent).find(({ id }) => id >= item.nodes[0]! && hasBackground(styleAt(page, id)));
  if (card && item.zone === 'main' && roomIn(page, parent).x - card.box.x < CARD_PADDING / 4)
    addStyle(kit, `padding-inline:${CARD_PADDING}px`);
}

/** A line that opens a section takes over the space that its title kept above itself. */
export function takeMarginAbove({ layout, looks }: Stage, kit: Tag, title: Piece): void {
  const margin = isTag(title) && title.source !== undefined ? styleAt(layout.page, title.source).margin[0] : 0;
  if (margin <= SECTION_PADDING) return;
  addStyle(kit, `margin-top:min(${margin}px,15vw)`);
  addClass(title as Tag, looks.classOf('margin-top:0!important'));
}
