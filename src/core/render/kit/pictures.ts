import { prototypeOf } from '../../match/pins';
import { elementAt, isPhoto, styleAt } from '../../page/nodes';
import { pathOf, regionAt } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addClass, type Tag } from '../dom';
import { isRound, logoSize, MOST_ENLARGEMENT, pictureOf } from '../pictures';
import type { Setting } from './setting';

const LOGO_HEIGHT = 36; // Pixels.
const [SMALLEST_ICON, LARGEST_ICON] = [20, 64];
const SMALLEST_CARD_ICON = 36;
const SMALLEST_COVER = 200;
const TALLEST = 520;
const NARROWEST_SHAPE = 0.8; // Width to height.

/** A picture with no slot: a photo fills its column, and anything else keeps its size. */
export function loosePicture({ source, look, inLine, width }: Setting, leaf: Region): Tag {
  const { tree, page } = source;
  const graphic = source.graphicOf(leaf)!;
  const measured = elementAt(page, leaf.core).box;
  // A picture in a closed panel may never have been given its height.
  const box = leaf.closed
    ? { ...measured, height: Math.round((measured.width * graphic.height) / graphic.width) }
    : measured;
  const item = pathOf(tree, leaf.id).find(({ role }) => role === 'item');
  if (
    leaf.role === 'logo' ||
    (leaf.zone === 'footer' &&
      leaf.role === 'picture' &&
      !item &&
      box.width < SMALLEST_COVER &&
      box.height > 2 * LOGO_HEIGHT)
  )
    return pictureOf(
      source,
      leaf,
      logoSize(graphic, leaf.zone === 'footer' ? 2 * LOGO_HEIGHT : LOGO_HEIGHT),
      look.backdrop,
    );
  if (leaf.role === 'icon') {
    const leadsCard = !!item?.wordCount && !inLine && item.box.height > 80 && !regionAt(tree, leaf.parent).repeat;
    const own = graphic.source === 'glyph' ? styleAt(page, leaf.core).fontSize * 1.2 : box.height;
    const height = Math.min(LARGEST_ICON, Math.max(leadsCard ? SMALLEST_CARD_ICON : SMALLEST_ICON, own));
    const size = `height:${height}px;width:${Math.round((height * graphic.width) / graphic.height)}px;object-fit:contain;display:inline-block`;
    return pictureOf(source, leaf, size, look.backdrop, leadsCard ? look.accent : undefined);
  }
  if (graphic.cutOut || box.width < SMALLEST_COVER || (isRound(page, leaf) && !leaf.backdrop)) {
    const shape = `aspect-ratio:${box.width}/${box.height};object-fit:${graphic.cutOut ? 'contain' : 'cover'}`;
    const size = `width:${box.width}px;max-width:100%;height:auto;max-height:${TALLEST}px;${shape};display:inline-block`;
    return pictureOf(source, leaf, isRound(page, leaf) ? `${size};border-radius:50%` : size, look.backdrop);
  }
  // The photos of a list share one shape, so that its rows are even.
  const isTile = isPhoto(graphic) && !!item && item.wordCount < 30;
  const shape = isTile && !leaf.closed ? elementAt(page, regionAt(tree, prototypeOf(tree, leaf.id)).core).box : box;
  const proportions = Math.max(isTile ? NARROWEST_SHAPE : 0, shape.width / shape.height);
  const ratio = leaf.backdrop ? (item ? '3/2' : '21/9') : proportions.toFixed(3);
  const most = Math.round(Math.min(1.25 * box.width, Math.max(box.height, TALLEST) * proportions));
  const fills = (!!item && (isPhoto(graphic) || width < MOST_ENLARGEMENT * box.width)) || leaf.backdrop;
  const size = `aspect-ratio:${ratio};max-height:600px${fills ? '' : `;max-width:${most}px;display:inline-block`}`;
  return addClass(
    pictureOf(source, leaf, isPhoto(graphic) ? size : `${size};object-fit:contain`, look.backdrop),
    'bs-cover',
  );
}
