import { sum } from '../../collections';
import { isArticle } from '../../match/plain';
import { inkOf } from '../../match/subject';
import { overlapY } from '../../page/box';
import { elementAt, paints, styleAt } from '../../page/nodes';
import { MARKS } from '../../plan/marks';
import { fieldsOf, isDropDown, itemsOf } from '../../segment/fields';
import { leavesOf, pathOf, regionsIn } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addClass, addStyle, type Piece, tag, type Tag } from '../dom';
import { wordsOf } from '../semantic';
import { cardFor } from './cards';
import { menuEntry } from './leaves';
import { alignment, type Setting } from './setting';

export const LINE_HEIGHT = 56; // Pixels. Things no taller than this can share a line.
const GAP = 32;
const LOGO_GAP = 40;
const MOST_CENTRED_WORDS = 30;
const MOST_CARD_WORDS = 70;

type Setter = (setting: Setting, region: Region) => Piece[];

/** How many cards go in a row so that no row is left with a stray one, as near to `usual` as can be. */
export function columnsFor(count: number, usual: number, canNarrow: boolean): number {
  if (count <= usual) return count;
  const choices = [usual, usual + 1, usual - 1].filter(
    (across) => across >= 2 && (across <= usual || (canNarrow && across <= 4)),
  );
  return (
    choices.find((across) => count % across === 0) ??
    choices.find((across) => count % across >= across - 1 && across > 2) ??
    usual
  );
}

/** A repeat with no slot, as what it looks like: a menu, a row, cards, bullets, lines or entries. */
export function listOf(setting: Setting, list: Region, set: Setter): Tag {
  const made = arrange(setting, list, set);
  made.attributes[MARKS.region] = String(list.id);
  if (list.role === 'navigation') made.attributes[MARKS.menu] = '';
  return made;
}

function arrange(setting: Setting, list: Region, set: Setter): Tag {
  const { source, look } = setting;
  const { tree, page } = source;
  const items = itemsOf(tree, list).filter(setting.isWanted);
  const [first = list] = items;
  const across = items.filter((item) => !item.closed && overlapY(item.box, first.box) > 4).length;
  const { fields } = fieldsOf(tree, list);
  const isBare = fields.length === 1 && !fields[0]!.repeat;
  const inList = { ...setting, inLine: true, look: { ...look, text: look.line } };
  const lines = (name: string): Tag =>
    tag(
      'ul',
      { class: name },
      items.map((item) => tag('li', { class: look.line }, set(inList, item))),
    );

  if (list.role === 'navigation' && list.zone === 'header' && items.every((item) => item.wordCount < 40))
    return tag(
      'ul',
      { class: 'bs-row' },
      items.map((item) => menuEntry(source, item, `bs-set ${look.link}`)),
    );
  if (items.some((item) => isDropDown(tree, item)))
    return tag(
      'div',
      { class: 'bs-line', style: 'align-items:start' },
      items.flatMap((item) => (isDropDown(tree, item) ? dropDownOf(setting, item, set) : set(setting, item))),
    );
  if (isBare && fields[0]!.role === 'button' && items.length <= 3) return lines('bs-row');
  if (isBare && !list.wordCount && inkOf(tree, first).width < 240) {
    const isLogos = fields[0]!.role === 'picture' && items.length > 3;
    if (!isLogos) return lines('bs-row');
    const rows = Math.ceil(sum(items, (item) => inkOf(tree, item).width + LOGO_GAP) / (1.25 * setting.width));
    return addStyle(lines('bs-logos'), `--bs-across:${Math.ceil(items.length / rows)}`);
  }
  const isBrief = items.every((item) =>
    leavesOf(tree, item.id).every((leaf) => leaf.box.height <= LINE_HEIGHT + 24 && leaf.wordCount <= 5),
  );
  if (
    isBrief &&
    across > 1 &&
    fields.filter(({ wordCount }) => wordCount).length <= 1 &&
    (isBare ||
      first.box.height <= LINE_HEIGHT + 24 ||
      leavesOf(tree, pathOf(tree, list.id).at(-1)!.id).some(isArticle)) &&
    !fields.some(({ repeat }) => repeat)
  )
    return lines('bs-row');

  const wordsEach = list.wordCount / items.length;
  const isGallery = items.length > 2 && wordsEach < 12 && fields.some(({ role }) => role === 'picture');
  const isShort = !isBare && wordsEach < MOST_CARD_WORDS && first.box.height > LINE_HEIGHT;
  const hasIcons = fields[0]!.role === 'icon' && fields.filter(({ wordCount }) => wordCount).length > 1;
  const isSlides = items.slice(1).every(({ closed }) => closed) && !first.closed;
  if (across > 1 || isGallery || (isBare && !list.wordCount) || (isShort && (hasIcons || isSlides)))
    return cardsOf(setting, list, items, across > 1 ? across : 3, set);
  const isBulleted =
    list.zone === 'main' && elementAt(page, first.nodes[0]!).tag === 'li' && fields[0]!.role === 'text';
  if (isBare && isBulleted && wordsEach > 2 && !(setting.centred && wordsEach < 6))
    return addClass(lines('bs-bullets'), 'bs-measure');
  if (
    fields.filter(({ repeat, wordCount }) => !repeat && wordCount).length <= 1 &&
    fields.every(({ repeat, role }) => !repeat && role !== 'picture')
  )
    return lines('bs-lines');
  const hasPictures = fields.some(({ role }) => role === 'picture');
  const entries = items.map((item) => tag('div', { class: 'bs-stack' }, set({ ...setting, centred: false }, item)));
  const kind = hasPictures ? 'bs-features' : list.zone === 'main' ? 'bs-entries' : 'bs-stack';
  return addClass(
    tag(
      'div',
      { class: kind },
      entries.map((entry) => addStyle(entry, alignment(false))),
    ),
    setting.centred && fields.every((field) => field.role !== 'picture' || field.box.width < 240) ? 'bs-measure' : '',
  );
}

function cardsOf(setting: Setting, list: Region, items: Region[], usual: number, set: Setter): Tag {
  const { tree, page } = setting.source;
  const { prototype, fields } = fieldsOf(tree, list);
  const wordsEach = list.wordCount / items.length;
  const least = wordsEach > 40 ? 280 : wordsEach > 6 ? 220 : 140;
  const most = Math.max(1, Math.min(6, Math.floor((setting.width + GAP) / (least + GAP))));
  const across = columnsFor(items.length, Math.min(usual, most), usual < most);
  const hasPhoto = fields.some(({ role }) => role === 'picture');
  const wasBoxed = regionsIn(tree, prototype.id).some(
    ({ nodes, wordCount }) => wordCount === prototype.wordCount && nodes.some((id) => paints(styleAt(page, id))),
  );
  const isRich = fields.filter(({ wordCount }) => wordCount).length > 2 && !hasPhoto;
  const isBoxed = list.zone === 'main' && fields.length > 1 && list.wordCount > 0 && !hasPhoto && (wasBoxed || isRich);
  const card = isBoxed ? cardFor(setting.looks, setting.look) : undefined;
  const longest = Math.max(...leavesOf(tree, list.id).map(({ wordCount }) => wordCount));
  const centred = setting.centred && longest <= MOST_CENTRED_WORDS;
  const look = card?.look ?? setting.look;
  // A tile's only words are its name.
  const isNamed = fields.length > 1 && longest <= 4 && fields.filter(({ wordCount }) => wordCount).length === 1;
  const inner = {
    ...setting,
    look: isNamed ? { ...look, text: look.heading } : look,
    width: setting.width / across,
    centred,
  };
  const cards = items.map((item) => addClass(tag('div', { class: 'bs-stack' }, set(inner, item)), card?.box ?? ''));
  const justify = setting.centred ? '' : ';justify-content:start';
  return tag(
    'div',
    { class: 'bs-grid', style: `--bs-across:${across};--bs-least:${least}px;${alignment(centred)}${justify}` },
    cards,
  );
}

function dropDownOf(setting: Setting, item: Region, set: Setter): Tag {
  const { source, look } = setting;
  const [label, ...choices] = leavesOf(source.tree, item.id) as [Region, ...Region[]];
  const lines = choices.map((choice) =>
    tag('li', {}, set(setting, choice.role === 'price' ? { ...choice, role: 'text' } : choice)),
  );
  return tag('details', { class: `bs-choices ${look.field}` }, [
    tag('summary', { [MARKS.region]: String(label.id) }, wordsOf(source, label)),
    tag('ul', { class: 'bs-lines' }, lines),
  ]);
}
