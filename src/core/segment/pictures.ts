import { area, contains, intersection } from '../page/box';
import {
  elementsIn,
  hasHint,
  isFlourish,
  isPhoto,
  isPositioned,
  isShape,
  lineageOf,
  styleAt,
  textsIn,
  wordsIn,
} from '../page/nodes';
import type { ElementNode, Page, PageNode } from '../page/page';
import type { Block, Sheet } from './block';
import { controlOf, leafOf } from './leaf';

const LARGEST_ICON = 96; // Pixels.
const SMALLEST_PHOTO = 48;
const BAR_HEIGHT = 100;
const SMALLEST_EMBLEM = 32;
const TALLEST_LABELLED_CONTROL = 70;
const LARGEST_TILE = 64;
/** Smaller icons are bullets and arrows: part of the design, unless they are all that a link shows. */
const SMALLEST_ICON = 22;

/** A leaf for a picture or an icon; null for one that is only decoration. */
export function pictureLeaf(sheet: Sheet, element: ElementNode): Block | null {
  const { page } = sheet;
  const { box, id } = element;
  const graphic = element.graphic!;
  const lineage = lineageOf(page, id);
  const near = lineage.slice(0, 4);
  const control = controlOf(page, id);
  const isWholeControl = !!control && !wordsIn(page, [control.id]);
  const size = Math.max(box.width, box.height);
  const isIcon =
    graphic.source === 'glyph' ||
    size < SMALLEST_PHOTO ||
    (size <= (graphic.source === 'svg' ? 1.4 : 1) * LARGEST_ICON &&
      graphic.cutOut &&
      size < 2 * Math.min(box.width, box.height));
  const isInBar = control
    ? control.box.height < BAR_HEIGHT
    : lineage.some((node) => hasHint(node, 'header')) && size >= SMALLEST_EMBLEM;
  const leadsHeader =
    isInBar && box.y < BAR_HEIGHT && graphic.source === 'image' && !lineage.some((node) => node.tag === 'li');
  const isOwnIcon =
    isIcon &&
    graphic.cutOut &&
    size >= SMALLEST_EMBLEM &&
    graphic.width <= 2.2 * box.width &&
    graphic.height <= 2.2 * box.height;
  const isLogo = leadsHeader || near.some((node) => hasHint(node, 'logo'));
  if (Math.min(box.width, box.height) < 8) return null;
  if (graphic.source === 'background' && !showsPicture(page, element) && !isWholeControl && !isLogo && !isOwnIcon)
    return null;
  const floats = near.slice(0, 2).some((node) => isPositioned(styleAt(page, node.id)));
  if (
    graphic.source === 'svg' &&
    !control &&
    !isLogo &&
    ((floats && (size > 1.5 * LARGEST_ICON || (!isIcon && graphic.monochrome))) || box.width > 0.9 * page.width)
  )
    return null;
  if (styleAt(page, id).position === 'fixed' && box.width > 0.9 * page.width) return null;
  if (isIcon && !isLogo) {
    if (near.some((node) => isFlourish(page, node))) return null;
    // Menu toggles, slider arrows and back-to-top buttons need the page's scripts.
    const isScripted =
      !!control &&
      (control.tag === 'button' ||
        !control.link ||
        hasHint(control, 'toggle') ||
        hasHint(control, 'search') ||
        isPositioned(styleAt(page, control.id)));
    if (
      isWholeControl ? isScripted : size < SMALLEST_ICON || (!!control && control.box.height < TALLEST_LABELLED_CONTROL)
    )
      return null;
    if (
      !control &&
      near.some(
        (node) => hasHint(node, 'toggle') || hasHint(node, 'search') || styleAt(page, node.id).position === 'fixed',
      )
    )
      return null;
  }
  const floatsAlone = near
    .slice(0, 2)
    .some((node) => isPositioned(styleAt(page, node.id)) && !wordsIn(page, [node.id]));
  const backdrop =
    sheet.side === 'content' && floatsAlone && !control && !isLogo && isShape(graphic) && liesBehind(page, near);
  return { ...leafOf(sheet, isIcon && !backdrop ? 'icon' : 'picture', [id]), backdrop };
}

/** Whether a picture lies under words or at a larger picture's edge. `near` is the picture and its closest ancestors. */
function liesBehind(page: Page, near: ElementNode[]): boolean {
  const [{ box }] = near as [ElementNode];
  const around = [near.at(-1)!.id];
  const shared = (other: PageNode): number => area(intersection(other.box, box));
  // A drawing in the middle of a banner is an emblem.
  const isOver = (other: ElementNode): boolean =>
    other.tag === 'img' &&
    area(other.box) > 2 * area(box) &&
    shared(other) > 0 &&
    !(other.box.width > page.width / 2 && contains(other.box, box));
  return (
    near.some((outer) => hasHint(outer, 'footer') && box.height > LARGEST_ICON) ||
    textsIn(page, around).some((text) => shared(text) > area(text.box) / 2) ||
    elementsIn(page, around).some(isOver)
  );
}

/** Tells a background that shows something from a texture or a sprite. */
export function showsPicture(page: Page, { graphic, id, box }: ElementNode): boolean {
  if (!graphic) return false;
  const isFitted = /cover|contain|100%/.test(styleAt(page, id).backgroundSize);
  // A small portrait is often the background of an empty box.
  const isPortrait = isFitted && isPhoto(graphic) && box.width === box.height && !wordsIn(page, [id]);
  if (Math.min(box.width, box.height) < (isPortrait ? SMALLEST_ICON : SMALLEST_PHOTO)) return false;
  return (
    graphic.width >= LARGEST_TILE &&
    (isFitted || (!graphic.cutOut && graphic.width >= 0.9 * box.width && graphic.height >= 0.9 * box.height))
  );
}
