import { type Box, intersection } from '../../core/page/box';
import { readColor } from './read-style';

/** What an element's ancestors leave visible of it. */
export interface Sight {
  clip: Box;
  /** The clip for an absolutely positioned descendant, which escapes unpositioned ancestors. */
  absoluteClip: Box;
  faded: boolean;
}

const FAR = 1e6;
const EVERYWHERE: Box = { x: -FAR, y: -FAR, width: 2 * FAR, height: 2 * FAR };
export const CLEAR_SIGHT: Sight = { clip: EVERYWHERE, absoluteClip: EVERYWHERE, faded: false };

export function pageSight(): Sight {
  const clip = { x: 0, y: 0, width: Math.max(innerWidth, document.documentElement.scrollWidth), height: FAR };
  return { clip, absoluteClip: clip, faded: false };
}

export function boxOf(target: Element | Range): Box {
  const { x, y, width, height } = target.getBoundingClientRect();
  return {
    x: Math.round(x + scrollX),
    y: Math.round(y + scrollY),
    width: Math.round(width),
    height: Math.round(height),
  };
}

export function clipOf(css: CSSStyleDeclaration, outer: Sight): Box {
  if (css.position === 'fixed') return outer.clip === EVERYWHERE ? EVERYWHERE : pageSight().clip;
  return css.position === 'absolute' ? outer.absoluteClip : outer.clip;
}

/** The sight of an element's children. */
export function sightWithin(element: Element, css: CSSStyleDeclaration, box: Box, outer: Sight): Sight {
  let clip = clipOf(css, outer);
  if (css.overflow !== 'visible' && !element.matches('html,body') && !/^(inline|contents)$/.test(css.display)) {
    const seen = intersection(clip, box);
    const isGone = seen.width < 2 || seen.height < 2;
    // What a scroller holds is a scroll away, and so counts as visible.
    const across = css.overflowX === 'visible' ? clip : /auto|scroll/.test(css.overflowX) ? EVERYWHERE : seen;
    const down = css.overflowY === 'visible' ? clip : /auto|scroll/.test(css.overflowY) ? EVERYWHERE : seen;
    clip = isGone ? seen : { x: across.x, width: across.width, y: down.y, height: down.height };
  }
  const isClippedAway = /^rect\([01]px,? [01]px,? [01]px/.test(css.clip) || /^inset\((50|100)%/.test(css.clipPath);
  return {
    clip,
    absoluteClip: css.position === 'static' ? outer.absoluteClip : clip,
    faded: outer.faded || Number(css.opacity) < 0.05 || isClippedAway,
  };
}

/** The visible part of a box, if there is any to speak of. */
export function visiblePart(box: Box, clip: Box): Box | undefined {
  const seen = intersection(box, clip);
  return seen.width >= Math.min(box.width, 4) && seen.height >= Math.min(box.height, 4) ? seen : undefined;
}

/** Whether a menu lies behind the page, waiting for the page to slide aside. */
export function isCovered(menu: Element): boolean {
  const box = [...menu.querySelectorAll('a')]
    .map((link) => link.getBoundingClientRect())
    .find(({ width }) => width > 0);
  const stack = box ? document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2) : [];
  const above = stack.slice(
    0,
    Math.max(
      0,
      stack.findIndex((element) => menu.contains(element)),
    ),
  );
  return above.some((element) => readColor(getComputedStyle(element).backgroundColor)[3] === 1);
}
