import { colorGap, cssColor } from '../../brand/contrast';
import { backdropOf } from '../../page/backdrop';
import { area, overlapY } from '../../page/box';
import { elementsIn, isPositioned, paints, styleAt } from '../../page/nodes';
import type { ElementNode } from '../../page/page';
import { itemsOf } from '../../segment/fields';
import { pathOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { boxOf } from './declarations';
import type { Look, Looks } from './looks';

const SAME_COLOR = 6; // A difference in any channel.
const NEAR_COLOR = 40;

export interface Card {
  /** Class names for the card's box. */
  box: string;
  /** How things are set inside it. */
  look: Look;
}

/** The box of the first of some like cards that stand in a row. */
function cardIn(layout: RegionTree, list: Region): ElementNode | undefined {
  const [first, second] = itemsOf(layout, list);
  if (!first?.wordCount || !second || first.box.height < 100 || overlapY(first.box, second.box) <= 0) return undefined;
  // Tiles that differ in colour are a pattern, and not a frame for any words.
  if (colorGap(backdropOf(layout.page, first.core), backdropOf(layout.page, second.core)) > SAME_COLOR)
    return undefined;
  return elementsIn(layout.page, first.nodes).find(({ id, box, graphic }) => {
    const style = styleAt(layout.page, id);
    const isClosed = style.backgroundColor[3] > 0 || style.boxShadow !== 'none' || style.borderWidth.every(Boolean);
    return paints(style) && isClosed && !graphic && !isPositioned(style) && area(box) > 0.6 * area(first.box);
  });
}

/** A card for the kit: the layout's own if it has one for such a backdrop, or else a hairline frame. */
export function cardFor(looks: Looks, outer: Look): Card {
  const { layout } = looks;
  const { page } = layout;
  for (const list of layout.regions.filter(({ repeat, zone }) => repeat && zone === 'main')) {
    const card = cardIn(layout, list);
    const [inside, around] = card ? [backdropOf(page, card.id), backdropOf(page, card.parent)] : [];
    if (!card || colorGap(around!, outer.backdrop) > NEAR_COLOR) continue;
    const style = styleAt(page, card.id);
    const isOutlined = style.boxShadow !== 'none' || style.borderWidth.every(Boolean);
    // A white card on a white band trades colours with its own band.
    const fill =
      !isOutlined && colorGap(inside!, outer.backdrop) <= SAME_COLOR ? `;background:${cssColor(around!)}` : '';
    return {
      box: `bs-card ${looks.classOf(`&&{${boxOf(style)}${fill}}`)}`,
      look: looks.at(card.id, pathOf(layout, list.id).at(-1)),
    };
  }
  return { box: 'bs-card', look: outer };
}
