import { bottom, right } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { chainOf, isInline, isOutOfFlow } from '../check/survey';
import type { Declarations, Patch } from './patches';
import { IN_FLOW, patchAll, px, type Repair } from './repair';
import { around } from './size-repairs';

const PHONE_GUTTER_PX = 16;
const BAR_CLEARANCE_PX = 16;
const EDGE_CLEARANCE_PX = 32;

export const reveal: Repair = {
  label: 'Showed hidden content',
  kinds: ['unreachable'],
  propose: ({ subject }, { width }) => {
    const patches: Patch[] = [];
    const innermost = subject instanceof HTMLElement ? subject : subject.parentElement;
    for (let element = innermost; element; element = element.parentElement) {
      const declarations = unhidden(element, width);
      if (Object.keys(declarations).length) patches.push({ element, declarations });
    }
    return patches;
  },
};

/** Undoes each way in which an element hides itself. */
function unhidden(element: HTMLElement, pageWidth: number): Declarations {
  const css = getComputedStyle(element);
  const box = element.getBoundingClientRect();
  const isLaidOut = element.checkVisibility();
  const isAside = isLaidOut && (box.right <= 0 || box.left >= pageWidth || box.bottom <= 0);
  const isShut = isLaidOut && css.overflow !== 'visible' && (box.width < 2 || box.height < 2);
  const isFaded = Number(css.opacity) < 0.05;
  const isClipped = css.clip !== 'auto' || css.clipPath.startsWith('inset');
  const isLifted = /absolute|fixed/.test(css.position) && (css.display === 'none' || isFaded);
  return {
    ...(css.display === 'none' && { display: 'revert' }),
    ...(css.visibility !== 'visible' && { visibility: 'visible' }),
    ...(isFaded && { opacity: '1' }),
    ...(isClipped && { clip: 'auto', 'clip-path': 'none' }),
    ...(isShut && { width: 'auto', height: 'auto', 'max-width': '100%', 'max-height': 'none' }),
    ...((isAside || isShut || isLifted) && { ...IN_FLOW, 'margin-inline': '0' }),
    ...(parseFloat(css.textIndent) < -99 && { 'text-indent': '0' }),
    ...(parseFloat(css.fontSize) < 4 && !element.childElementCount && { 'font-size': '1rem' }),
  };
}

export const scrollFixedBox: Repair = {
  label: 'Let the fixed column scroll',
  kinds: ['clipped'],
  propose: ({ block: { fixed }, run }, { height }) =>
    fixed && bottom(run!.box) > height && fixed.box.height > height / 2
      ? patchAll([fixed], {
          'overflow-y': 'auto',
          'max-height': `calc(100vh - ${px(Math.max(0, fixed.box.y))})`,
          'justify-content': 'safe center',
        })
      : [],
};

/** A bar that grew with its menu hides the top of what follows it. */
export const clearFixedBar: Repair = {
  label: 'Moved the text clear of the top bar',
  kinds: ['covered', 'overlapping'],
  propose: ({ block, other, run }, { runs, height, width }) => {
    const bar =
      other && chainOf(other).findLast((outer) => isOutOfFlow(outer) && !outer.element.contains(block.element));
    if (!bar || bar.box.y > height / 4 || bar.box.height > height / 2 || bar.box.width < width / 2) return [];
    const chain = chainOf(block).filter((outer) => !isInline(outer) && !outer.element.contains(bar.element));
    const section = chain.at(-1);
    if (!section) return [];
    const top = Math.min(
      run!.box.y,
      ...runs.filter(({ node }) => section.element.contains(node)).map(({ box }) => box.y),
    );
    const holder = chain.find(({ element }) => element.hasAttribute(MARKS.section)) ?? section;
    const padding = parseFloat(holder.css.paddingTop) + bottom(bar.box) + BAR_CLEARANCE_PX - top;
    return patchAll([holder], { 'padding-top': px(padding), height: 'auto', 'min-height': holder.css.height });
  },
};

export const putInFlow: Repair = {
  label: 'Put a floating box back in the flow',
  kinds: ['clipped', 'overlapping', 'covered', 'spilling', 'outside-margins'],
  propose: (fault) => {
    const lifted = around(fault)
      .filter(isOutOfFlow)
      .filter(
        ({ element }) => element.textContent.trim() || element.querySelector(`video,iframe,img[${MARKS.picture}]`),
      );
    const apart = lifted.filter(
      ({ element }) => !fault.other || element.contains(fault.other.element) !== element.contains(fault.block.element),
    );
    return apart.flatMap((block) => [
      ...patchAll([block], { ...IN_FLOW, height: 'auto', 'max-width': '100%' }),
      ...patchAll(block.css.position === 'absolute' ? [block.parent!] : [], {
        height: 'auto',
        'min-height': block.parent!.css.height,
      }),
    ]);
  },
};

export const raiseText: Repair = {
  label: 'Raised the text above a tint',
  kinds: ['covered'],
  propose: ({ block, other }) => {
    // Only a layer that an ancestor draws, or one with no words, can be passed without hiding anything.
    if (!other || (!other.element.contains(block.element) && other.element.textContent.trim())) return [];
    const outermost = chainOf(block).findLast(({ element }) => !element.contains(other.element));
    if (!outermost) return [];
    const { position } = outermost.css;
    return patchAll([outermost], { position: position === 'static' ? 'relative' : position, 'z-index': '2' });
  },
};

export const keepMargins: Repair = {
  label: 'Brought the text inside the margins',
  kinds: ['outside-margins'],
  propose: ({ block, run }, { width }, { device, house }) => {
    const margin = device === 'phone' ? PHONE_GUTTER_PX : house.margin;
    const isAtStart = run!.box.x < width - right(run!.box);
    const chain = chainOf(block).filter((outer) => !isInline(outer) && !/table-row/.test(outer.css.display));
    // Padding the whole section keeps its parts aligned with each other, and its band still spans the page.
    const sectionAt = chain.findIndex(({ element }) => element.hasAttribute(MARKS.section));
    const within = sectionAt < 0 ? chain : chain.slice(0, sectionAt + 1);
    const holder = within.findLast(({ box }) => box.width > width - 2 * margin) ?? within.at(-1);
    if (!holder) return [];
    const { box, css } = holder;
    const overhang = Math.max(0, isAtStart ? box.x - run!.box.x : right(run!.box) - right(box));
    if (overhang > PHONE_GUTTER_PX) return [];
    const padding = (distance: number, own: string): string => {
      const wanted = margin - distance + overhang;
      if (wanted <= parseFloat(own)) return own;
      return device === 'phone' || box.width < width
        ? px(wanted)
        : `max(${px(PHONE_GUTTER_PX)}, 50vw - ${px(width / 2 - wanted)})`;
    };
    return patchAll([holder], {
      'padding-left': padding(box.x, css.paddingLeft),
      'padding-right': padding(width - right(box), css.paddingRight),
      'box-sizing': 'border-box',
    });
  },
};

export const clearEdge: Repair = {
  label: 'Gave the content room',
  kinds: ['at-edge'],
  isGentle: true,
  propose: ({ edge }) => {
    const { band, side, color, lack = EDGE_CLEARANCE_PX, isOutside } = edge!;
    if (color) return patchAll([band], { 'background-color': color });
    const property = `${isOutside ? 'margin' : 'padding'}-${side}`;
    return patchAll([band], { [property]: px(parseFloat(band.css.getPropertyValue(property)) + lack) });
  },
};

/** A panel that was pulled up into a neighbour's spare room, when that neighbour is no longer the one above it. */
export const undoPull: Repair = {
  label: 'Moved a panel off the section above it',
  kinds: ['covered', 'overlapping'],
  propose: (fault) =>
    patchAll(
      around(fault).filter(
        ({ css, element }) =>
          parseFloat(css.marginTop) < -EDGE_CLEARANCE_PX && element.contains(fault.other?.element ?? null),
      ),
      { 'margin-top': px(2 * EDGE_CLEARANCE_PX) },
    ),
};
