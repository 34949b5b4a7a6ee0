import { overlapY } from '../page/box';
import { elementAt, isPositioned, nodeAt, styleAt, visibleChildren } from '../page/nodes';
import type { NodeId, Page, PageNode } from '../page/page';
import { leavesUnder, pathOf } from '../segment/read';
import type { RegionTree } from '../segment/region';
import { addClass, isTag, type Tag, tagsIn, textIn } from './dom';
import { extentOf, isRow, roomIn } from './room';
import type { Stage } from './stage';

const COLUMN_SHARES = [0.15, 0.8] as const; // Of a row's width.
const SHORTEST_COLUMN = 60; // Pixels.
const WIDE_ROW = 800;

const FEW_LINES = 420; // Letters.
const HERO_SHARE = 0.65; // Of the height that it had.
const ALONE =
  'flex:1 1 auto;width:100%;max-width:100%;grid-column:1/-1;margin-inline:0;float:none;box-sizing:border-box';
const CENTRED =
  '&,& :not(a,button,a *){text-align:center!important;justify-content:center;--bs-justify:center;--bs-side:auto}' +
  '&>*,& :is(h1,h2,h3,p,hr),& ::after{margin-inline:auto}';

/** When a column has gone, those that are left share the row. */
export function closeUp({ layout, looks }: Stage, row: Tag, live: Tag[]): void {
  const { page } = layout;
  if (row.source === undefined || row.stretched || !isRow(page, row.source)) return;
  if (live.length === 1 && isOneOfTwoLines(page, row.source, live[0]!))
    addClass(live[0]!, looks.classOf('align-self:center!important'));
  const { x, width } = roomIn(page, row.source);
  if (live.length === 1 && isMiddleColumn(page, live[0]!, x + width / 2))
    addClass(live[0]!, looks.classOf('&&{margin-inline:auto;width:auto;max-width:100%;flex:0 1 auto}'));
  const [least, most] = COLUMN_SHARES.map((share) => share * width) as [number, number];
  const left = new Set(
    row.children.map((child) => child.source ?? (isTag(child) ? child.children[0]?.source : undefined)),
  );
  const isGoneColumn = (node: PageNode): boolean =>
    node.kind === 'element' &&
    node.visibility === 'shown' &&
    !isPositioned(styleAt(page, node.id)) &&
    !left.has(node.id) &&
    node.box.width > least &&
    node.box.width < most &&
    extentOf(page, node).height > SHORTEST_COLUMN;
  if (!elementAt(page, row.source).children.some((id) => isGoneColumn(nodeAt(page, id)))) return;
  const leaves = leavesUnder(layout, row.source);
  if (leaves.every(({ zone, role }) => zone === 'header' || role === 'button' || role === 'link')) return;

  const kept = live.filter(({ source: id }) => id !== undefined && nodeAt(page, id).box.width > least);
  const rule = kept.length === 1 ? ALONE : 'flex-grow:1;max-width:none';
  for (const column of kept) if (column.name !== 'img') looks.restyle(column, rule);
  const isInItem = pathOf(layout, leaves[0]!.id).some(({ repeat }) => repeat);
  // A few lines alone in a wide row would leave half of it bare.
  if (kept.length === 1 && live.length === 1 && width > WIDE_ROW && !isInItem && isFewLines(layout, kept[0]!)) {
    addClass(kept[0]!, looks.classOf(CENTRED));
    // A hero's picture gave it its height.
    const least = Math.round(HERO_SHARE * Math.min(page.viewportHeight, nodeAt(page, row.source).box.height));
    if (pathOf(layout, leaves[0]!.id).at(-1)!.role === 'hero')
      addClass(
        kept[0]!,
        looks.classOf(`&{padding-bottom:32px}@media(min-width:900px){&{min-height:${least}px;align-content:center}}`),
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

/** A centred column that its neighbours held in the middle, such as a masthead's name. */
function isMiddleColumn(page: Page, { source }: Tag, middle: number): boolean {
  if (source === undefined) return false;
  const { box, parent } = nodeAt(page, source);
  const isFlanked =
    visibleChildren(page, elementAt(page, parent)).filter((each) => overlapY(each.box, box) > 0).length > 2;
  return isFlanked && styleAt(page, source).textAlign === 'center' && Math.abs(box.x + box.width / 2 - middle) < 2;
}

/** Of two lines that met in the middle of a tall flexible box, the one that is left. */
function isOneOfTwoLines(page: Page, id: NodeId, { source }: Tag): boolean {
  const lines = visibleChildren(page, elementAt(page, id)).filter(({ box }) => box.height > 0);
  const [upper, lower] = lines;
  return (
    lines.length === 2 &&
    upper!.id === source &&
    styleAt(page, id).display.includes('flex') &&
    overlapY(upper!.box, lower!.box) <= 1
  );
}

const isFewLines = (layout: RegionTree, column: Tag): boolean =>
  leavesUnder(layout, column.source!).every(({ role, wordCount }) => wordCount && role !== 'prose') &&
  textIn(column).replace(/\s+/g, ' ').length < FEW_LINES &&
  !tagsIn([column]).some(({ name }) => /^(ul|form|img)$/.test(name));

/** A subtitle often holds the gap under its title, which has to outlast it. */
export function handMarginBack({ layout, looks }: Stage, gone: Tag, before: Tag): void {
  if (gone.source === undefined || before.source === undefined) return;
  const [own, its] = [before.source, gone.source].map((id) => styleAt(layout.page, id).margin[2]) as [number, number];
  if (its < own + 12) return;
  const isSubtitle = leavesUnder(layout, gone.source).every(
    ({ role, zone }) => zone === 'main' && /^(text|heading)$/.test(role),
  );
  if (isSubtitle && leavesUnder(layout, before.source).every(({ role }) => role === 'heading'))
    addClass(before, looks.classOf(`margin-bottom:${its}px!important`));
}

/** A logo may hold the space above a menu that runs down the side. */
export function handMarginOn({ layout, looks }: Stage, gone: Tag, next: Tag): void {
  const [margin = 0] = gone.source === undefined ? [] : styleAt(layout.page, gone.source).margin;
  if (margin > 48 && leavesUnder(layout, gone.source!).some(({ role }) => role === 'logo'))
    addClass(next, looks.classOf(`@media(min-width:992px){&{margin-top:${margin}px}}`));
}
