import { area, contains } from '../page/box';
import {
  elementAt,
  elementsIn,
  hasBackground,
  hasHint,
  isPositioned,
  lineageOf,
  nodeAt,
  nodesIn,
  styleAt,
} from '../page/nodes';
import { MARKS } from '../plan/marks';
import { itemsOf } from '../segment/fields';
import { FIELD_HINTS } from '../segment/leaves';
import { leavesOf, pathOf, regionAt } from '../segment/read';
import type { Region } from '../segment/region';
import { addClass, addStyle, isTag, type Piece, type Tag, tagsIn, textIn } from './dom';
import { extentOf, isRow, roomIn } from './room';
import type { Stage } from './stage';

const CONTROL = /^(a|button|input|select|textarea|label|form|video|audio|iframe|object|embed|canvas)$/;
const LARGEST_ICON = 128;

/** Removes all that got no content, with its decoration, and closes up the rows that it leaves. */
export function prune(stage: Stage, body: Tag): void {
  const { layout, source, looks } = stage;
  const { page } = layout;
  const leafAt = new Map<number, Region>();
  for (const leaf of leavesOf(layout, 0)) if (!leaf.backdrop) leafAt.set(leaf.core, leaf);
  const backdrops = new Set(leavesOf(layout, 0).flatMap((leaf) => (leaf.backdrop ? leaf.core : [])));
  const leavesIn = (id: number): Region[] => nodesIn(page, [id]).flatMap((node) => leafAt.get(node.id) ?? []);

  /** A small icon stays only where it is sure to mean the same: as a list's bullet, or beside the same kind of fact. */
  const iconSuits = (id: number, neighbours: Piece[]): boolean => {
    const icon = elementsIn(page, [id]).find(({ graphic }) => graphic)!;
    const tags = tagsIn(neighbours).concat(neighbours[0]?.parent ?? []);
    if (
      tags.some(
        ({ source: at, attributes }) =>
          MARKS.picture in attributes && at !== undefined && contains(icon.box, nodeAt(page, at).box, 2),
      )
    )
      return true;
    const shown = tags.flatMap(({ attributes }) =>
      attributes[MARKS.region] ? regionAt(source.tree, Number(attributes[MARKS.region])) : [],
    );
    const [slot] = leavesIn(elementAt(page, id).parent).filter(({ wordCount }) => wordCount);
    if (!slot || !shown.length || elementsIn(page, [id]).some((element) => hasHint(element, 'rating'))) return false;
    const hintsOf = (tree: typeof layout, region: Region): string[] =>
      pathOf(tree, region.id)
        .slice(0, 3)
        .flatMap(({ hints }) => hints);
    if (
      FIELD_HINTS.some((hint) => hintsOf(layout, slot).includes(hint) && hintsOf(source.tree, shown[0]!).includes(hint))
    )
      return true;
    const list = pathOf(layout, slot.id).find(({ repeat }) => repeat);
    const isBullet =
      !!list &&
      slot.role === 'text' &&
      itemsOf(layout, list).every(
        (item) =>
          item.children.length < 2 &&
          elementsIn(page, item.nodes).some(({ graphic }) => graphic?.url === icon.graphic!.url),
      );
    return isBullet;
  };

  const isOrnament = (piece: Tag, neighbours: Piece[]): boolean => {
    if (piece.name === 'style' || piece.name === 'link') return true;
    if (piece.source === undefined) return false;
    const inside = elementsIn(page, [piece.source]);
    if (inside.some(({ id }) => backdrops.has(id)) && !leavesIn(piece.source).length) return true;
    if (
      leavesIn(piece.source).length ||
      inside.some((element) => CONTROL.test(element.tag) || hasHint(element, 'toggle') || hasHint(element, 'rating'))
    )
      return false;
    if (
      nodesIn(page, [piece.source]).some(
        (node) =>
          node.kind === 'text' &&
          node.visibility !== 'hidden' &&
          /[\p{L}\p{N}]/u.test(node.text) &&
          elementAt(page, node.id).graphic?.source !== 'glyph',
      )
    )
      return false;
    if (
      lineageOf(page, piece.source)
        .slice(0, 3)
        .some((element) => hasHint(element, 'logo')) ||
      inside.some(({ tag, graphic }) => tag === 'img' && !graphic)
    )
      return false;
    if (nodesIn(page, [piece.source]).some((node) => node.kind === 'element' && node.tag === 'image')) return false;
    const { box } = nodeAt(page, piece.source);
    if (styleAt(page, piece.source).position === 'fixed' && area(box) < 0.2 * page.width * page.viewportHeight)
      return false;
    const dots = inside.filter(
      (element) =>
        element.box.width <= 20 && element.box.height <= 20 && element.box.width > 3 && !element.children.length,
    );
    if (dots.length > 1 && box.height <= 48) return false; // A slider's.
    const hasIcon = inside.some(
      (element) =>
        element.graphic &&
        (element.graphic.source !== 'background' || (element.graphic.cutOut && element.box.height >= 20)) &&
        Math.max(element.box.width, element.box.height) <= LARGEST_ICON,
    );
    return !hasIcon || iconSuits(piece.source, neighbours);
  };

  /** Tells whether the piece shows any content. */
  const sweep = (piece: Piece): boolean => {
    if (piece.filled || !isTag(piece)) return !!piece.filled;
    if (piece.name === 'style' || piece.name === 'svg') return false;
    const live = new Set(piece.children.filter(sweep));
    if (!live.size && !(MARKS.picture in piece.attributes)) return false;
    const { children } = piece;
    const [first, last] = [
      children.findIndex((child) => live.has(child)),
      children.findLastIndex((child) => live.has(child)),
    ];
    let hasDivider = false;
    piece.children = children.flatMap((child, at): Piece[] => {
      if (live.has(child)) {
        hasDivider = false;
        return [child];
      }
      if (!isTag(child) && !child.text.trim()) return [child];
      const isDivider = isTag(child)
        ? child.name === 'br' ||
          child.name === 'hr' ||
          (/^(span|li)$/.test(child.name) && !!child.source && isSeparator(child.source))
        : !/[\p{L}\p{N}]/u.test(child.text);
      if (isDivider) {
        const isRule = isTag(child) && child.name === 'hr' && nodeAt(page, child.source!).box.width < page.width / 4;
        const stays =
          !hasDivider &&
          at > first &&
          (at < last || (isRule && children.slice(last + 1, at).every((other) => !isTag(other))));
        hasDivider ||= stays;
        return stays ? [child] : [];
      }
      if (!isTag(child)) return [];
      if (isOrnament(child, [...live])) return [child];
      handDownMargin(child, children.slice(0, at).findLast(isTag), live);
      if (at < first) handUpMargin(child, children[first]!);
      const styles = tagsIn([child]).filter(({ name }) => name === 'style' || name === 'link');
      return isSidebar(child) ? [emptied(child), ...styles] : styles;
    });
    closeUp(piece, [...live].filter(isTag));
    return true;
  };

  /** A subtitle often holds the gap under its title, which has to outlast it. */
  const handDownMargin = (gone: Tag, before: Tag | undefined, live: Set<Piece>): void => {
    if (!before || !live.has(before) || gone.source === undefined || before.source === undefined) return;
    const [own, its] = [before.source, gone.source].map((id) => styleAt(page, id).margin[2]) as [number, number];
    const isSubtitle = leavesIn(gone.source).every(
      ({ role, zone }) => zone === 'main' && /^(text|heading)$/.test(role),
    );
    if (its >= own + 12 && isSubtitle && leavesIn(before.source).every(({ role }) => role === 'heading'))
      addClass(before, looks.classOf(`margin-bottom:${its}px!important`));
  };

  /** A logo may hold the space above a menu that runs down the side. */
  const handUpMargin = (gone: Tag, next: Piece): void => {
    const [margin = 0] = gone.source === undefined ? [] : styleAt(page, gone.source).margin;
    if (margin > 48 && isTag(next) && leavesIn(gone.source!).some(({ role }) => role === 'logo'))
      addClass(next, looks.classOf(`@media(min-width:992px){&{margin-top:${margin}px}}`));
  };

  const isSeparator = (id: number): boolean =>
    nodesIn(page, [id]).some((node) => node.kind === 'text' && node.text.trim()) &&
    !leavesIn(id).length &&
    !elementsIn(page, [id]).some(({ graphic }) => graphic);

  /** A sidebar with nothing to show keeps its room, so that the text keeps the measure that it was designed for. */
  const isSidebar = ({ source: id, parent }: Tag): boolean => {
    if (
      id === undefined ||
      parent?.source === undefined ||
      !isRow(page, parent.source) ||
      isPositioned(styleAt(page, id))
    )
      return false;
    const leaves = leavesIn(id);
    return (
      leaves.some(({ zone }) => zone === 'sidebar') &&
      leaves.every(({ zone }) => zone !== 'main') &&
      leavesIn(parent.source).some(({ zone }) => zone === 'main')
    );
  };
  const emptied = (column: Tag): Tag => {
    column.children = [];
    return addStyle(
      column,
      hasBackground(styleAt(page, column.source!)) && nodeAt(page, column.source!).box.height > page.viewportHeight
        ? ''
        : 'visibility:hidden',
    );
  };

  /** When a column has gone, those that are left share the row. */
  function closeUp(row: Tag, live: Tag[]): void {
    if (row.source === undefined || !isRow(page, row.source) || row.stretched) return;
    const columns = elementAt(page, row.source)
      .children.map((id) => nodeAt(page, id))
      .filter(
        (node) => node.kind === 'element' && node.visibility === 'shown' && !isPositioned(styleAt(page, node.id)),
      );
    const { width } = roomIn(page, row.source);
    const left = new Set(
      row.children.map((child) => child.source ?? (isTag(child) ? child.children[0]?.source : undefined)),
    );
    const gone = columns.filter(
      (column) =>
        !left.has(column.id) &&
        column.box.width > 0.15 * width &&
        column.box.width < 0.8 * width &&
        extentOf(page, column).height > 60,
    );
    const leaves = leavesIn(row.source);
    if (!gone.length || leaves.every(({ zone }) => zone === 'header')) return;
    const kept = live.filter(({ source: id }) => id !== undefined && nodeAt(page, id).box.width > 0.15 * width);
    const rule =
      kept.length === 1
        ? 'flex:1 1 auto;width:100%;max-width:100%;grid-column:1/-1;margin-inline:0;float:none;box-sizing:border-box'
        : 'flex-grow:1;max-width:none';
    for (const column of kept) if (column.name !== 'img') addClass(column, looks.classOf(rule));
    // A few lines alone in a wide row would leave half of it bare.
    const isBrief =
      kept.length === 1 &&
      live.length === 1 &&
      leavesIn(kept[0]!.source!).every(({ role, wordCount }) => wordCount && role !== 'prose') &&
      textIn(kept[0]!).replace(/\s+/g, ' ').length < 420;
    if (
      isBrief &&
      width > 800 &&
      !pathOf(layout, leaves[0]!.id).some(({ repeat }) => repeat) &&
      !tagsIn(kept).some(({ name }) => /^(ul|form|img)$/.test(name))
    ) {
      addClass(
        kept[0]!,
        looks.classOf(
          '&,& :not(a,button,a *){text-align:center!important;justify-content:center;--bs-justify:center;--bs-side:auto}&>*,& :is(h1,h2,h3,p,hr),& ::after{margin-inline:auto}',
        ),
      );
    }
    if (kept.length > 1 && styleAt(page, row.source).display.includes('grid'))
      addClass(
        row,
        looks.classOf(
          `@media(min-width:900px){&{grid-template-columns:repeat(${kept.length},1fr)}&>*{grid-column:auto}}`,
        ),
      );
  }

  sweep(body);
}
