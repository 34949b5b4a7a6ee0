import { runsOf } from '../../collections';
import { inkOf } from '../../match/subject';
import { bottom, overlapX, overlapY, union } from '../../page/box';
import { fieldsOf, itemsOf } from '../../segment/fields';
import { partsOf, pathOf } from '../../segment/read';
import type { Region, RegionTree } from '../../segment/region';
import { addStyle, filled, type Piece, tag, type Tag } from '../dom';
import { set, stack } from './compose';
import { alignment, type Setting } from './setting';

const MOST_COLUMNS = 5;

/** Leaves and plain lists. A repeat of titled columns comes apart into them. */
function atomsOf(tree: RegionTree, part: Region): Region[] {
  const isColumns = part.repeat && fieldsOf(tree, part).fields.some(({ repeat, role }) => repeat || role === 'heading');
  return isColumns
    ? itemsOf(tree, part).flatMap((item) => partsOf(tree, item.id).flatMap((inner) => atomsOf(tree, inner)))
    : [part];
}

/** A footer of the usual make: a row of columns, then a rule, then the small print. */
export function footerOf(setting: Setting, parts: Region[]): Tag {
  const { tree, page } = setting.source;
  const atoms = parts.flatMap((part) => atomsOf(tree, part)).filter(setting.isWanted);
  const own = atoms.filter(({ zone }) => zone === 'footer');
  const ink = (atom: Region): ReturnType<typeof inkOf> => inkOf(tree, atom);
  const isColumn = (atom: Region): boolean => atom.repeat && atom.wordCount > 0 && ink(atom).height > 60;
  const isTitle = (atom: Region): boolean =>
    atom.role === 'heading' &&
    own.some((other) => other !== atom && overlapY(ink(other), ink(atom)) > 0 && overlapX(ink(other), ink(atom)) < -60);
  const foot = Math.max(...own.flatMap((atom) => (isColumn(atom) || isTitle(atom) ? bottom(ink(atom)) : [])));
  const columnOf = (atom: Region): Region =>
    pathOf(tree, atom.id).findLast(({ box }) => box.width < 0.55 * page.width) ?? atom;
  const upper = own.filter(
    (atom) => columnOf(atom).box.y < foot && (ink(atom).width < 0.6 * page.width || isColumn(atom)),
  );
  // Icons that the header had no room for join the footer's own.
  const isIcons = ({ repeat, wordCount }: Region): boolean => repeat && !wordCount;
  const guests = atoms.filter((atom) => !own.includes(atom));
  const home = own.find(isIcons);
  const setAtom = (inner: Setting, atom: Region): Piece[] => {
    const joining = atom === home ? guests.filter(isIcons) : [];
    const pieces = [atom, ...joining].flatMap((each) => set(inner, each));
    return joining.length ? [tag('div', { class: 'bs-line', style: 'column-gap:18px' }, pieces)] : pieces;
  };
  const columns = runsOf(upper, (atom, column) => {
    const hasBody = column.some(({ role, wordCount }) => wordCount && role !== 'heading');
    if (atom.role === 'heading') return hasBody || overlapX(ink(atom), union(column.map(ink))) < -60;
    return column.at(-1)!.role !== 'heading' && overlapX(atom.box, union(column.map(({ box }) => box))) <= 0;
  });
  const start = { ...setting, centred: false, width: setting.width / Math.max(1, columns.length) };
  const across = Math.ceil(columns.length / Math.ceil(columns.length / MOST_COLUMNS));
  const grid = tag(
    'div',
    { class: 'bs-grid', style: `--bs-across:${across};--bs-least:140px;justify-content:start;${alignment(false)}` },
    columns.map((column) =>
      addStyle(
        stack(column.flatMap((atom) => setAtom(start, atom))),
        column.some(({ role }) => role === 'form') ? 'min-width:min(100%,300px)' : '',
      ),
    ),
  );

  const centred = !columns.length && setting.centred;
  const line = (members: Region[]): Piece[] =>
    members.length
      ? [
          tag(
            'div',
            { class: 'bs-line', style: 'gap:10px 24px' },
            members.flatMap((atom) => setAtom({ ...setting, centred }, atom)),
          ),
        ]
      : [];
  const lower = own.filter((atom) => !upper.includes(atom));
  const rows = runsOf(lower, (atom, row) => ink(atom).y >= bottom(ink(row.at(-1)!)));
  const print = stack([...line(guests.filter((atom) => !home || !isIcons(atom))), ...rows.flatMap(line)]);
  const pieces = [
    ...(columns.length ? [grid] : []),
    ...(print.children.length
      ? [addStyle(print, columns.length ? 'padding-top:24px;border-top:1px solid rgb(128 128 128/.3)' : '')]
      : []),
  ];
  return filled(
    tag(
      'div',
      { class: `bs-kit ${setting.look.text}`, style: `margin-block:0;gap:32px;${alignment(centred)}` },
      pieces,
    ),
  );
}
