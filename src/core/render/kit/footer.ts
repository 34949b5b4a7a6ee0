import { runsOf } from '../../collections';
import { inkOf } from '../../match/subject';
import { bottom, type Box, overlapX, overlapY, union } from '../../page/box';
import { fieldsOf, itemsOf } from '../../segment/fields';
import { partsOf, pathOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { addStyle, filled, type Piece, tag, type Tag } from '../dom';
import { set, stack } from './compose';
import { kindOf } from './list-kinds';
import { alignment, type Setting } from './setting';

const MOST_COLUMNS = 5;
const COLUMN_SHARE = 0.55; // Of the page's width.
const SHORTEST_COLUMN = 60; // Pixels.
const GUTTER = 60;
const RULE = 'padding-top:24px;border-top:1px solid rgb(128 128 128/.3)';

/** Leaves and plain lists. A repeat of titled columns comes apart into them. */
function atomsOf(tree: RegionTree, part: Region): Region[] {
  const isColumns = part.repeat && fieldsOf(tree, part).fields.some(({ repeat, role }) => repeat || role === 'heading');
  return isColumns
    ? itemsOf(tree, part).flatMap((item) => partsOf(tree, item.id).flatMap((inner) => atomsOf(tree, inner)))
    : [part];
}

/** The atoms that stood in columns, above the small print. A heading opens a column. */
function columnsAmong(tree: RegionTree, atoms: Region[]): Region[][] {
  const ink = (atom: Region): Box => inkOf(tree, atom);
  const isNarrow = ({ width }: Box): boolean => width < COLUMN_SHARE * tree.page.width;
  const isList = (atom: Region): boolean => atom.repeat && atom.wordCount > 0 && ink(atom).height > SHORTEST_COLUMN;
  const isTitle = (atom: Region): boolean =>
    atom.role === 'heading' &&
    atoms.some((other) => overlapY(ink(other), ink(atom)) > 0 && overlapX(ink(other), ink(atom)) < -GUTTER);
  const foot = Math.max(...atoms.filter((atom) => isList(atom) || isTitle(atom)).map((atom) => bottom(ink(atom))));
  const topOf = (atom: Region): number => (pathOf(tree, atom.id).findLast(({ box }) => isNarrow(box)) ?? atom).box.y;
  const labels = new Set(
    atoms.filter((atom, at) => {
      const next = atoms[at + 1];
      return atom.role === 'heading' && next?.repeat && !isList(next) && overlapY(ink(next), ink(atom)) > 0;
    }),
  );
  const upper = atoms.filter(
    (atom, at) => topOf(atom) < foot && (isNarrow(ink(atom)) || isList(atom) || labels.has(atoms[at - 1]!)),
  );
  return runsOf(upper, (atom, column) =>
    atom.role === 'heading'
      ? labels.has(atom) ||
        (column.at(-1)!.role === 'heading' && overlapY(atom.box, column.at(-1)!.box) > 0) ||
        column.some(({ role, wordCount }) => wordCount && role !== 'heading') ||
        overlapX(ink(atom), union(column.map(ink))) < -GUTTER
      : (column.at(-1)!.role !== 'heading' ||
          (!labels.has(column.at(-1)!) && ink(atom).y < bottom(ink(column.at(-1)!)))) &&
        overlapX(atom.box, union(column.map(({ box }) => box))) <= 0,
  );
}

/** Columns that stood side by side. */
function tiersOf(tree: RegionTree, columns: Region[][]): Region[][][] {
  const extent = (atoms: Region[]): Box => union(atoms.map((atom) => inkOf(tree, atom)));
  return runsOf(columns, (column, tier) => extent(column).y >= bottom(extent(tier.flat())));
}

const isIcons = ({ repeat, wordCount }: Region): boolean => repeat && !wordCount;
const line = (pieces: Piece[], gap: number): Tag =>
  tag('div', { class: 'bs-line', style: `gap:10px ${gap}px` }, pieces);

/** A footer of the usual make: a row of columns, then a rule, then the small print. Parts of the header may be among them. */
export function footerOf(setting: Setting, parts: Region[], isOverCopyright = false): Tag {
  const { tree } = setting.source;
  const atoms = parts.flatMap((part) => atomsOf(tree, part)).filter(setting.isWanted);
  const own = atoms.filter(({ zone }) => zone === 'footer');
  const guests = atoms.filter(({ zone }) => zone !== 'footer');
  const columns = columnsAmong(tree, own);
  const centred = !columns.length && setting.centred;
  // Icons that the header had no room for join the footer's own.
  const icons = own.find(isIcons);
  const joining = icons ? guests.filter(isIcons) : [];
  const setAll = (members: Region[], width: number): Piece[] =>
    members.flatMap((atom) => {
      const pieces = (atom === icons ? [atom, ...joining] : [atom]).flatMap((each) =>
        set({ ...setting, centred, width }, each),
      );
      return atom === icons && joining.length ? line(pieces, 18) : pieces;
    });

  const tiers = tiersOf(tree, columns);
  const most = Math.max(...tiers.map(({ length }) => length));
  const across = Math.ceil(most / Math.ceil(most / MOST_COLUMNS));
  const cellOf = (column: Region[]): Tag =>
    addStyle(
      stack(setAll(column, setting.width / across)),
      column.some(({ role }) => role === 'form') ? 'min-width:min(100%,300px)' : '',
    );
  const grids = tiers.map((tier) =>
    tiers.length === 1 || (tier.length > 1 && tier.flat().some(({ repeat }) => repeat))
      ? tag(
          'div',
          { class: 'bs-grid', style: `--bs-across:${across};--bs-least:140px;justify-content:start` },
          tier.map(cellOf),
        )
      : line(setAll(tier.flat(), setting.width / across), 24),
  );
  const lower = own
    .filter((atom) => !columns.some((column) => column.includes(atom)))
    .flatMap((atom) => (atom.repeat && kindOf(tree, atom) === 'features' ? itemsOf(tree, atom) : atom));
  const rows = [
    guests.filter((atom) => !joining.includes(atom)),
    ...runsOf(
      lower,
      (atom, row) =>
        inkOf(tree, atom).y >= bottom(inkOf(tree, row.at(-1)!)) ||
        (centred && [atom, ...row].some(({ role }) => role === 'prose')),
    ),
  ].filter((row) => row.length);
  const print = addStyle(
    stack(rows.map((row) => line(setAll(row, setting.width), 24))),
    columns.length && !isOverCopyright ? RULE : '',
  );
  const style = `margin-block:0;gap:${tiers.length > 3 ? 20 : 32}px;${alignment(centred)}`;
  return filled(
    tag(
      'div',
      { class: `bs-kit ${setting.look.text}`, style },
      [...grids, print].filter(({ children }) => children.length),
    ),
  );
}
