import { BLACK, colorGap, contrast, cssColor, isVivid, WHITE, withContrast } from '../../core/brand/contrast';
import type { Rgba } from '../../core/page/page';
import { MARKS } from '../../core/plan/marks';
import { chainOf } from '../check/survey';
import { readColor } from '../measure/read-style';
import { patchAll, type Repair } from './repair';

const GOOD_CONTRAST = 4.5;
const MIN_INHERITED_CONTRAST = 2.6;
const SAME_BACKDROP_GAP = 48;

const isLight = (color: Rgba): boolean => contrast(color, BLACK) > contrast(color, WHITE);

export const fitPicture: Repair = {
  label: 'Kept the picture’s proportions',
  kinds: ['stretched'],
  // Cropping suits a photo and spoils a logo or a diagram, which are rarely JPEGs.
  propose: ({ block }) =>
    patchAll([block], {
      'object-fit': /\.(jpe?g|webp|avif)$/.test(block.element.getAttribute('src')!) ? 'cover' : 'contain',
    }),
};

export const darkenPicture: Repair = {
  label: 'Tinted the picture behind the text',
  kinds: ['unreadable'],
  propose: ({ reading, run }) => {
    const { picture, ink } = reading!;
    if (!run || !picture || picture.depth !== picture.block.layer.depth || picture.block.element.matches('html,body'))
      return [];
    // A tint is for white or black lettering. One coloured link is no reason to change the look of a whole band.
    if (isVivid(ink) || (!isLight(ink) && !picture.block.element.hasAttribute(MARKS.picture))) return [];
    if (picture.block.element instanceof HTMLImageElement) {
      return isLight(ink) ? patchAll([picture.block], { filter: 'brightness(0.5)' }) : [];
    }
    if (!picture.block.css.backgroundSize.includes('cover')) return [];
    const tint = isLight(ink) ? 'rgb(0 0 0 / 0.55)' : 'rgb(255 255 255 / 0.75)';
    return patchAll([picture.block], { 'box-shadow': `inset 0 0 0 200vmax ${tint}` });
  },
};

export const recolorText: Repair = {
  label: 'Took a colour that can be read',
  kinds: ['unreadable'],
  propose: ({ block, reading, run }, _survey, { house, recolored }) => {
    if (!run) return [];
    const { ink, backdrop } = reading!;
    const readable = house.inks.filter(
      ({ color }) => !(recolored && isVivid(color)) && contrast(color, backdrop) >= GOOD_CONTRAST,
    );
    // A link looks best in the colour of the words around it.
    const around = chainOf(block)
      .slice(1, 3)
      .map(({ css }) => ({ color: readColor(css.color) }));
    const own =
      around.find(({ color }) => contrast(color, backdrop) >= Math.max(MIN_INHERITED_CONTRAST, reading!.wanted)) ??
      readable.find((other) => colorGap(other.backdrop, backdrop) < SAME_BACKDROP_GAP) ??
      readable[0];
    // A brand's colour is shaded, so that it stays the brand's.
    const color = (recolored && isVivid(ink)) || !own ? withContrast(ink, backdrop, GOOD_CONTRAST + 0.1) : own.color;
    const hasOwnFill = block.css.webkitTextFillColor !== block.css.color;
    return patchAll([block], {
      color: cssColor(color),
      ...(hasOwnFill && { '-webkit-text-fill-color': 'currentcolor' }),
    });
  },
};

/** The last resort, for text that crosses both light and dark, and for a logo, whose colours are not ours to change. */
export const backText: Repair = {
  label: 'Put a plain ground behind it',
  kinds: ['unreadable'],
  propose: ({ block, reading }) => {
    const ground = isLight(reading!.ink) ? 'rgb(20 20 20 / 0.85)' : 'rgb(255 255 255 / 0.92)';
    return patchAll([block], {
      'background-color': ground,
      'box-shadow': `0 0 0 5px ${ground}`,
      'border-radius': '2px',
    });
  },
};
