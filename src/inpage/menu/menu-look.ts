import { BLACK, contrast, cssColor, WHITE, withContrast } from '../../core/brand/contrast';
import type { Rgba } from '../../core/page/page';
import { backdropReader } from '../check/backdrops';
import { visibleRuns } from '../check/check-page';
import type { Survey } from '../check/survey';
import { readColor } from '../measure/read-style';

const MENU_CONTRAST = 4.5;

/** How the layout sets its menu on a desktop, which the menus that we add take after. */
export interface MenuLook {
  ink: Rgba;
  ground: Rgba;
  /** Declarations of the typeface, size and case. */
  type: string;
}

export const cssOf = ({ type, ink, ground }: MenuLook): string =>
  `${type}color:${cssColor(ink)};background:${cssColor(ground)};`;

/** The same look on another ground. */
export function onGround(look: MenuLook, ground: Rgba): MenuLook {
  const ink = [look.ink, look.ground].find((color) => contrast(color, ground) >= MENU_CONTRAST);
  return { ...look, ground, ink: ink ?? withContrast(look.ink, ground, 2 * MENU_CONTRAST) };
}

export async function readMenuLook(survey: Survey, menu: Element | undefined): Promise<MenuLook> {
  const runs = visibleRuns(survey);
  const labels = runs.filter(({ node }) => menu?.contains(node));
  // The first entry is often the current one, and the last a button.
  const run = labels[labels.length >> 1] ?? runs[0];
  const css = run?.block.css ?? getComputedStyle(document.body);
  const color = readColor(css.color);
  const backdrop = run && (await backdropReader(survey)(run));
  let ground = backdrop?.colors[1] ?? WHITE;
  if (backdrop?.picture || contrast(color, ground) < 2) {
    ground = contrast(color, BLACK) > contrast(color, WHITE) ? withContrast(ground, WHITE, 12) : WHITE;
  }
  const ink = withContrast(color, ground, MENU_CONTRAST);
  const type = ['font-family', 'font-size', 'font-weight', 'letter-spacing', 'text-transform']
    .map((property) => `${property}:${css.getPropertyValue(property)};`)
    .join('');
  return { ink, ground, type };
}
