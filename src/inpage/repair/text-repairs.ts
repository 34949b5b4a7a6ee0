import { MARKS } from '../../core/plan/marks';
import { rowsOf } from '../check/box-faults';
import { chainOf, columnOf, isInline, treeOf } from '../check/survey';
import { GIANT_PX } from '../check/text-faults';
import { patchAll, px, type Repair } from './repair';
import { involved } from './size-repairs';

const MIN_STEPPED_PX = 15;
const WIDEST_MARK_PX = 160;
const SIZE_STEP = 0.85;
const MIN_MENU_GAP_PX = 14;

export const wrapText: Repair = {
  label: 'Let the text wrap',
  kinds: ['clipped', 'spilling', 'overlapping', 'outside-margins', 'covered'],
  propose: (fault) => {
    const blocks = [fault.block, ...involved(fault)].filter(({ element }) => !element.closest('pre'));
    const unbroken = blocks.filter(({ css }) => css.textWrapMode === 'nowrap');
    // An address has no spaces to wrap at, and no one minds where it breaks.
    const addresses = blocks.filter(({ element }) => !element.childElementCount && /\S{24}/.test(element.textContent));
    // A button that centres its label by a tall line would double in height.
    const buttons = unbroken.filter(
      ({ css, box }) =>
        box.height < 1.2 * parseFloat(css.lineHeight) && parseFloat(css.lineHeight) > 2 * parseFloat(css.fontSize),
    );
    return [
      ...buttons.flatMap((button) =>
        patchAll([button], {
          height: 'auto',
          'line-height': '1.4',
          'padding-block': px((button.box.height - 1.4 * parseFloat(button.css.fontSize)) / 2),
        }),
      ),
      ...patchAll(unbroken, { 'text-wrap-mode': 'wrap' }),
      ...patchAll(addresses, { 'overflow-wrap': 'anywhere' }),
    ];
  },
};

export const breakWords: Repair = {
  label: 'Let long words break',
  kinds: ['clipped', 'spilling', 'overlapping', 'outside-margins'],
  propose: ({ block, run }) =>
    !run || run.lines.some(({ width }) => width > 0.9 * columnOf(block).box.width)
      ? patchAll([block], { 'overflow-wrap': 'anywhere' })
      : [],
};

export const openLines: Repair = {
  label: 'Opened the line spacing',
  kinds: ['overlapping'],
  propose: ({ block, run }) =>
    parseFloat(block.css.lineHeight) < run!.fontSize ? patchAll([block], { 'line-height': '1.15' }) : [],
};

export const stepSizeDown: Repair = {
  label: 'Stepped the type size down',
  kinds: ['clipped', 'spilling', 'overlapping', 'outside-margins', 'squeezed'],
  propose: ({ block, run }, { width }, { house }) => {
    if (!run || run.fontSize * SIZE_STEP < MIN_STEPPED_PX) return [];
    const room = Math.min(
      width - 32,
      ...chainOf(block)
        .filter((outer) => !isInline(outer))
        .map(({ element, css }) => element.clientWidth - parseFloat(css.paddingLeft) - parseFloat(css.paddingRight)),
    );
    const fitting = run.fontSize * Math.min(SIZE_STEP, (0.96 * room) / widestWord(run.node));
    const size = house.fontSizes.find((own) => own <= fitting && own >= SIZE_STEP * fitting) ?? Math.floor(fitting);
    return size < MIN_STEPPED_PX ? [] : patchAll([block], { 'font-size': `${size}px`, 'line-height': '1.2' });
  },
};

export const shrinkHeadline: Repair = {
  label: 'Set the headline smaller',
  isGentle: true,
  kinds: ['squeezed'],
  propose: ({ block, run, tolerable }, _survey, { device }) =>
    device === 'phone' && tolerable && run && run.fontSize > GIANT_PX
      ? patchAll([block], { 'font-size': px(GIANT_PX), 'line-height': '1.2' })
      : [],
};

function widestWord(text: Text): number {
  const range = new Range();
  const widths = [...text.data.matchAll(/\S+/g)].map(({ index, 0: word }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return [...range.getClientRects()].reduce((sum, { width }) => sum + width, 0);
  });
  return Math.max(...widths);
}

export const tightenMenu: Repair = {
  label: 'Set the menu closer',
  isGentle: true,
  kinds: ['crowded'],
  propose: ({ block }, { runs }) => {
    const labels = runs.filter(({ node }) => block.element.contains(node));
    const ink = labels.flatMap(({ lines }) => lines).reduce((sum, { width }) => sum + width, 0);
    const gap = Math.min(32, (block.box.width - ink - 8) / block.children.length);
    const holders = treeOf(block).filter((inner) => inner !== block && inner.element.textContent.trim());
    const whole = patchAll(holders, { 'white-space': 'nowrap' });
    if (gap < MIN_MENU_GAP_PX)
      return rowsOf(block) === 1 ? [...whole, ...patchAll([block], { 'flex-wrap': 'wrap' })] : whole;
    return [
      ...patchAll([block], { 'column-gap': '0' }),
      ...patchAll(holders, { 'white-space': 'nowrap', 'margin-inline': '0', 'padding-inline': '0', 'min-width': '0' }),
      ...patchAll(
        block.children.map((entry) => treeOf(entry).find(({ element }) => element.matches('a')) ?? entry),
        { 'padding-inline': px(gap / 2 - 1) },
      ),
    ];
  },
};

export const joinName: Repair = {
  label: 'Kept the site’s name on one line',
  kinds: ['squeezed'],
  isGentle: true,
  propose: ({ block }) => {
    if (!block.element.closest(`[${MARKS.logo}]`)) return [];
    // The boxes around it may have been cut to fit a small mark.
    const snug = chainOf(block).filter((outer) => !isInline(outer) && outer.box.width < WIDEST_MARK_PX);
    return [...patchAll([block], { 'white-space': 'nowrap' }), ...patchAll(snug, { 'min-width': 'max-content' })];
  },
};
