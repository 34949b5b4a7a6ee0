import { area, type Box, contains } from '../page/box';
import {
  elementsIn,
  hasBackground,
  hasHint,
  holds,
  isFlourish,
  isPositioned,
  lineageOf,
  nodeAt,
  nodesIn,
  styleAt,
  textsIn,
} from '../page/nodes';
import type { ElementNode, Hint, NodeId, Page } from '../page/page';
import { MARKS } from '../plan/marks';
import { itemsOf } from '../segment/fields';
import { FIELD_HINTS } from '../segment/leaves';
import { leavesUnder, pathOf, regionAt } from '../segment/read';
import type { Region, RegionId, RegionTree } from '../segment/region';
import { type Piece, type Tag, tagsIn } from './dom';
import type { Stage } from './stage';

const CONTROL = /^(a|button|input|select|textarea|label|form|video|audio|iframe|object|embed|canvas)$/;
const [SMALLEST_ICON, LARGEST_ICON] = [20, 128]; // Pixels.
const LARGEST_RULE = 150;
const [LARGEST_DOT, TALLEST_DOTS] = [20, 48];

/** Whether an element that got no content is part of the design, and says nothing of the layout's own. */
export function isOrnament(stage: Stage, { name, source: id }: Tag, neighbours: Piece[]): boolean {
  const { layout } = stage;
  const { page } = layout;
  if (name === 'style' || name === 'link') return true;
  if (id === undefined || leavesUnder(layout, id).length) return false;
  const inside = elementsIn(page, [id]);
  const element = nodeAt(page, id);
  if (layout.regions.some(({ backdrop, core }) => backdrop && holds(element, core))) return true;
  const isControl = (inner: ElementNode): boolean =>
    CONTROL.test(inner.tag) || hasHint(inner, 'toggle') || hasHint(inner, 'rating');
  const hasWords = textsIn(page, [id]).some(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const isWidget = styleAt(page, id).position === 'fixed' && area(element.box) < 0.2 * page.width * page.viewportHeight;
  if (
    hasWords ||
    isWidget ||
    inside.some(isControl) ||
    isEmptyFrame(page, inside) ||
    mayBeLogo(page, id) ||
    isSliderDots(inside, element.box)
  )
    return false;
  return !inside.some(isIcon) || inside.some((inner) => isFlourish(page, inner)) || iconSuits(stage, id, neighbours);
}

/** Part of the logo, or a picture that could not be read and so could be anything. */
const mayBeLogo = (page: Page, id: NodeId): boolean =>
  lineageOf(page, id)
    .slice(0, 3)
    .some((element) => hasHint(element, 'logo')) ||
  nodesIn(page, [id]).some(
    (node) =>
      node.kind === 'element' &&
      (node.tag === 'image' || (node.tag === 'img' && node.visibility !== 'hidden' && !node.graphic)),
  );

const isSliderDots = (inside: ElementNode[], { height }: Box): boolean =>
  height <= TALLEST_DOTS &&
  inside.filter(
    ({ box, children }) => box.width > 3 && Math.max(box.width, box.height) <= LARGEST_DOT && !children.length,
  ).length > 1;

const isIcon = ({ graphic, box }: ElementNode): boolean =>
  !!graphic &&
  (graphic.source !== 'background' || (graphic.cutOut && box.height >= SMALLEST_ICON)) &&
  Math.max(box.width, box.height) <= LARGEST_ICON;

/** A small icon stays only where it is sure to mean the same: as a list's bullet, or beside the same kind of fact. */
function iconSuits({ layout, source }: Stage, id: NodeId, neighbours: Piece[]): boolean {
  const { page } = layout;
  const inside = elementsIn(page, [id]);
  const icon = inside.find(({ graphic }) => graphic)!;
  const tags = tagsIn(neighbours).concat(neighbours[0]?.parent ?? []);
  const isOnBadge = ({ source: at, attributes }: Tag): boolean =>
    MARKS.picture in attributes && at !== undefined && contains(icon.box, nodeAt(page, at).box, 2);
  if (tags.some(isOnBadge)) return true;
  const shown = tags.find(({ attributes }) => attributes[MARKS.region])?.attributes[MARKS.region];
  const slot = leavesUnder(layout, nodeAt(page, id).parent).find(({ wordCount }) => wordCount);
  if (!slot || !shown) return false;
  const hintsOf = (tree: RegionTree, region: RegionId): Hint[] =>
    pathOf(tree, region)
      .slice(0, 3)
      .flatMap(({ hints }) => hints);
  const [own, its] = [hintsOf(layout, slot.id), hintsOf(source.tree, Number(shown))];
  if (FIELD_HINTS.some((hint) => own.includes(hint) && its.includes(hint))) return true;
  const list = pathOf(layout, slot.id).find(({ repeat }) => repeat);
  const hasBullet = (item: Region): boolean =>
    item.children.length < 2 && elementsIn(page, item.nodes).some(({ graphic }) => graphic?.url === icon.graphic!.url);
  return (
    !!list &&
    [slot, regionAt(source.tree, Number(shown))].every(({ role }) => role === 'text') &&
    itemsOf(layout, list).every(hasBullet)
  );
}

/** A large box that takes room and shows nothing, such as the frame of a map or the tiles of photos that did not load. */
function isEmptyFrame(page: Page, inside: ElementNode[]): boolean {
  const isTile = ({ id, box }: ElementNode): boolean =>
    box.height > LARGEST_ICON && hasBackground(styleAt(page, id)) && !isPositioned(styleAt(page, id));
  return (
    !!inside[0] &&
    inside[0].box.height > LARGEST_RULE &&
    !isPositioned(styleAt(page, inside[0].id)) &&
    inside.every(({ graphic, tag }) => !graphic && tag !== 'svg') &&
    (inside.filter(isTile).length > 2 ||
      (inside.every(({ id }) => styleAt(page, id).backgroundImage === 'none') &&
        inside.some(({ id }) => styleAt(page, id).borderWidth.every(Boolean))))
  );
}
