import { isSeen } from '../settle/trees';

/** An element, or its `::before` or `::after`. */
interface Part {
  element: Element;
  pseudoElement?: string;
  css: CSSStyleDeclaration;
}

const MIN_WINDOW_SHARE = 0.9;
/** A taller box would have to blow its picture up too far to be covered by it once. */
const MAX_BAND_SCREENS = 2;

let parts: Part[] = [];
let overrides: Animation[] = [];

/**
 * Readies the page for a picture, until `endPicture`. A backdrop that is fixed to the window is painted only there, so
 * a page that has one is to be taken screen by screen, and this gives the size of a screen.
 */
export function beginPicture(): { width: number; height: number } | undefined {
  parts = [...document.querySelectorAll('*')].flatMap(partsOf);
  const attached = parts.filter(
    ({ css }) => css.backgroundAttachment.includes('fixed') && css.backgroundImage !== 'none',
  );
  const bands = attached.filter(isBand);
  for (const band of bands) {
    if (band.element.getBoundingClientRect().bottom > innerHeight) override(band, { backgroundAttachment: 'scroll' });
  }
  const hasBackdrop = attached.length > bands.length || parts.some(isBackdrop);
  return hasBackdrop ? { width: innerWidth, height: innerHeight } : undefined;
}

/** Scrolls with only the backdrops following, so that a bar or a button is in the picture once. */
export function showScreenAt(top: number): void {
  if (top > 0 && scrollY === 0) leaveBarsBehind();
  scrollTo({ top, behavior: 'instant' });
}

export function endPicture(): void {
  scrollTo({ top: 0, behavior: 'instant' });
  for (const animation of overrides) animation.cancel();
  [parts, overrides] = [[], []];
}

function leaveBarsBehind(): void {
  const backdrops = parts.filter(isBackdrop);
  for (const part of parts) {
    const { element, pseudoElement, css } = part;
    if (css.scrollSnapType !== 'none') override(part, { scrollSnapType: 'none' });
    if (css.position === 'sticky') override(part, { top: 'auto', bottom: 'auto' });
    if (css.position !== 'fixed' || backdrops.includes(part)) continue;
    const holdsBackdrop = !pseudoElement && backdrops.some((backdrop) => element.contains(backdrop.element));
    // Inside a transformed box, a fixed one scrolls with the page.
    if (!holdsBackdrop && element.getBoundingClientRect().top < innerHeight) override(part, { opacity: 0 });
  }
}

function partsOf(element: Element): Part[] {
  // Pseudo-elements are slow to read, and only those of wide boxes are backdrops.
  const pseudos = element.clientWidth >= MIN_WINDOW_SHARE * innerWidth ? ['::before', '::after'] : [];
  return [undefined, ...pseudos]
    .map((pseudoElement) => ({ element, pseudoElement, css: getComputedStyle(element, pseudoElement) }))
    .filter(({ pseudoElement, css }) => !pseudoElement || (css.content !== 'none' && css.display !== 'none'));
}

function isBand({ element }: Part): boolean {
  return !element.matches('html, body') && element.clientHeight <= MAX_BAND_SCREENS * innerHeight;
}

function isBackdrop({ element, pseudoElement, css }: Part): boolean {
  if (css.position !== 'fixed' || !isSeen(element)) return false;
  if (pseudoElement) return parseFloat(css.height) >= MIN_WINDOW_SHARE * innerHeight;
  const { left, right, height } = element.getBoundingClientRect();
  const text = element instanceof HTMLElement ? element.innerText : '';
  return height >= MIN_WINDOW_SHARE * innerHeight && right > 0 && left < innerWidth && !text.trim();
}

/** An animation reaches pseudo-elements, starts no transition and leaves no trace in the markup. */
function override({ element, pseudoElement }: Part, style: Keyframe): void {
  overrides.push(element.animate([style, style], { pseudoElement, fill: 'forwards' }));
}
