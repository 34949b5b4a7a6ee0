import { sum } from '../../collections';
import { inkOf } from '../../match/subject';
import { paints, styleAt } from '../../page/nodes';
import { MARKS } from '../../plan/marks';
import { fieldsOf, isDropDown, itemsOf } from '../../segment/fields';
import { leavesOf, regionsIn, textOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addClass, addStyle, type Piece, tag, type Tag } from '../dom';
import { wordsOf } from '../semantic';
import { cardFor } from './cards';
import { menuEntry } from './leaves';
import { acrossOf, kindOf, WIDEST_MARK } from './list-kinds';
import { alignment, type Setting } from './setting';

const GAP = 32; // Pixels.
const LOGO_GAP = 40;
const NARROWEST_LOGO = 96;
const MOST_SQUEEZE = 1.25; // Logos and cards shrink this much before they take another row.
const LONG_WORD = /[!-~]{18}/; // Such as an address, which has nowhere to wrap.
const USUAL_ACROSS = 3;
const MOST_CENTRED_WORDS = 30;

type Setter = (setting: Setting, region: Region) => Piece[];

/** How many cards go in a row so that no row is left with a stray one, as near to `usual` as can be. */
export function columnsFor(count: number, usual: number, canNarrow: boolean): number {
  if (count <= usual) return count;
  const choices = [usual, usual + 1, usual - 1, ...(usual > 5 ? [usual - 2] : [])].filter(
    (across) => across >= 2 && (across <= usual || (canNarrow && across <= 4)),
  );
  return (
    choices.find((across) => count % across === 0) ??
    choices.find((across) => count % across >= across - 1 && across > 2) ??
    usual
  );
}

/** A repeat with no slot, set as what it looked like. */
export function listOf(setting: Setting, list: Region, set: Setter): Tag {
  const made = arrange(setting, list, set);
  made.attributes[MARKS.region] = String(list.id);
  if (list.role === 'navigation') made.attributes[MARKS.menu] = '';
  return made;
}

function arrange(setting: Setting, list: Region, set: Setter): Tag {
  const { source, look, centred } = setting;
  const { tree } = source;
  const items = itemsOf(tree, list).filter(setting.isWanted);
  const inList = { ...setting, inLine: true, look: { ...look, text: look.line } };
  const lines = (name: string): Tag =>
    tag(
      'ul',
      { class: name },
      items.map((item) => tag('li', { class: look.line }, set(inList, item))),
    );
  const entries = (name: string): Tag => {
    const isNarrow =
      centred && !fieldsOf(tree, list).fields.some(({ role, box }) => role === 'picture' && box.width >= WIDEST_MARK);
    const stacks = items.map((item) =>
      tag('div', { class: 'bs-stack', style: alignment(false) }, set({ ...setting, centred: false }, item)),
    );
    return addClass(tag('div', { class: name }, stacks), isNarrow ? 'bs-measure' : '');
  };
  switch (kindOf(tree, list)) {
    case 'menu':
      return tag(
        'ul',
        { class: 'bs-row' },
        items.map((item) => menuEntry(source, item, `bs-set ${look.link} bs-entry`)),
      );
    case 'choices':
      return tag(
        'div',
        { class: 'bs-line', style: 'align-items:baseline' },
        items.flatMap((item) => (isDropDown(tree, item) ? dropDownOf(setting, item, set) : set(setting, item))),
      );
    case 'logos': {
      const rows = Math.ceil(
        sum(items, (item) => Math.max(NARROWEST_LOGO, inkOf(tree, item).width) + LOGO_GAP) /
          (MOST_SQUEEZE * setting.width),
      );
      return addStyle(lines('bs-logos'), `--bs-across:${Math.ceil(items.length / rows)}`);
    }
    case 'row':
      return lines('bs-row');
    case 'cards':
      return cardsOf(setting, list, items, set);
    case 'bullets':
      return centred && list.wordCount < 6 * items.length
        ? lines('bs-lines')
        : addClass(lines('bs-bullets'), 'bs-measure');
    case 'lines':
      return lines('bs-lines');
    case 'features':
      return entries('bs-features');
    case 'entries':
      return entries(list.zone === 'main' ? 'bs-entries' : 'bs-stack');
  }
}

function cardsOf(setting: Setting, list: Region, items: Region[], set: Setter): Tag {
  const { tree, page } = setting.source;
  const { prototype, fields } = fieldsOf(tree, list);
  const wordsEach = list.wordCount / items.length;
  const roomy = wordsEach > 40 ? 260 : wordsEach > 6 || LONG_WORD.test(textOf(tree, list.id)) ? 220 : 140;
  // A row of cards that cannot be halved is better a little narrow than with a stray below it.
  const inOneRow = Math.floor((setting.width + GAP) / items.length) - GAP;
  const staysInRow =
    items.length % 2 === 1 && acrossOf(tree, list) === items.length && inOneRow * MOST_SQUEEZE >= roomy;
  const least = staysInRow ? Math.min(roomy, inOneRow) : roomy;
  const most = Math.max(1, Math.min(6, Math.floor((setting.width + GAP) / (least + GAP))));
  const usual = acrossOf(tree, list) > 1 ? acrossOf(tree, list) : most < USUAL_ACROSS ? 1 : USUAL_ACROSS;
  const across = columnsFor(items.length, Math.min(usual, most), usual < most);
  const pictures = leavesOf(tree, list.id).filter(({ role }) => role === 'picture');
  // Photos across the top hold cards together. A portrait or a thumbnail does not.
  const hasCovers = pictures.some(({ box }) => box.width > prototype.box.width / 2);
  const wasBoxed = regionsIn(tree, prototype.id).some(
    ({ nodes, wordCount }) => wordCount === prototype.wordCount && nodes.some((id) => paints(styleAt(page, id))),
  );
  const isRich = fields.filter(({ wordCount }) => wordCount).length > 2 && pictures.length < items.length;
  const isBoxed = list.zone === 'main' && fields.length > 1 && list.wordCount > 0 && !hasCovers && (wasBoxed || isRich);
  const card = isBoxed ? cardFor(setting.looks, setting.look) : undefined;
  const longest = Math.max(...leavesOf(tree, list.id).map(({ wordCount }) => wordCount));
  const wasCentred = styleAt(page, prototype.core).textAlign.includes('center');
  const centred = setting.centred && longest <= (wasCentred ? 2 : 1) * MOST_CENTRED_WORDS;
  const look = card?.look ?? setting.look;
  // A tile's only words are its name.
  const isNamed = fields.length > 1 && longest <= 4 && fields.filter(({ wordCount }) => wordCount).length === 1;
  const inner = {
    ...setting,
    look: { ...look, text: isNamed ? look.heading : look.card },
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
