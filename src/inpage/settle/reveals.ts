import { area, intersectionOverUnion } from '../../core/page/box';
import { finishAnimations } from './loading';
import { childrenOf, force, isSeen } from './trees';

interface Sighting {
  attributes: [name: string, value: string][];
  ink: number;
}

/** A wrapper's class may reveal its children, so some of them are looked at too. */
const SAMPLED_DESCENDANTS = 40;

const ENTRANCE_NAMES = /\b(aos|wow|sal|reveal\w*|animated?|appear|(fade|slide|zoom)-?(in|up)\w*|data-(w-id|scroll))\b/i;
const NOT_AN_ENTRANCE = '[role=alert], [role=status], [role=tabpanel], [aria-live], [aria-hidden=true], nav *';

const touched = new Set<Element>();
const sightings = new Map<Element, Sighting>();

/** A script changed this element's attributes. */
export function noteTouched(element: Element): void {
  if (element !== document.body && element !== document.documentElement) touched.add(element);
}

/** Remembers how the elements that scripts have changed look while they are in view. */
export function noteSightings(): void {
  for (const element of touched) {
    if (!isInView(element)) continue;
    const ink = inkOf(element);
    if (ink < (sightings.get(element)?.ink ?? Number.MIN_VALUE) || isPinned(element)) continue;
    sightings.set(element, { ink, attributes: [...element.attributes].map(({ name, value }) => [name, value]) });
  }
}

/** Puts back the state in which it was seen on whatever faded out again on leaving the screen. */
export function restoreReveals(): void {
  const faded = [...sightings].filter(
    ([element, { ink }]) => element.isConnected && inkOf(element) < ink - 0.05 && !hasGivenWay(element),
  );
  for (const [element, { attributes }] of faded) {
    const names = new Set(attributes.map(([name]) => name));
    for (const name of element.getAttributeNames()) if (!names.has(name)) element.removeAttribute(name);
    for (const [name, value] of attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  finishAnimations();
}

/** Shows what still waits for its entrance, as it does for ever in a saved page or when the script did not load. */
export function showUnrevealed(): void {
  const waiting = [...document.querySelectorAll('html, body, body :not(svg *)')].filter((element) => {
    const isRoot = element.matches('html, body');
    const names = `${element.getAttribute('class')} ${element.getAttributeNames().join(' ')}`;
    if (!isRoot && (!ENTRANCE_NAMES.test(names) || element.matches(NOT_AN_ENTRANCE))) return false;
    const { opacity, visibility, position } = getComputedStyle(element);
    const inherits = element.parentElement && getComputedStyle(element.parentElement).visibility === 'hidden';
    if (opacity !== '0' && (visibility !== 'hidden' || inherits)) return false;
    return isRoot || (/static|relative/.test(position) && !isPinned(element) && !isCovered(element));
  });
  for (const element of waiting) force(element, { opacity: '1', visibility: 'visible', transform: 'none' });
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function inkOf(element: Element): number {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT);
  let [ink, count] = [0, 0];
  do {
    const part = walker.currentNode as Element;
    if (isSeen(part)) ink += Number(getComputedStyle(part).opacity);
  } while (count++ < SAMPLED_DESCENDANTS && walker.nextNode());
  return ink;
}

/** Bars and back-to-top buttons that follow the visitor are rightly gone at the top of the page. */
function isPinned(element: Element | null): boolean {
  if (!element) return false;
  return /fixed|sticky/.test(getComputedStyle(element).position) || isPinned(element.parentElement);
}

/** A slide or a loading screen that something else has replaced. */
function hasGivenWay(element: Element): boolean {
  return element.getBoundingClientRect().top < innerHeight / 2 || isCovered(element);
}

function isCovered(element: Element): boolean {
  const box = element.getBoundingClientRect();
  if (!area(box)) return true;
  const covers = (other: Element): boolean =>
    other !== element && intersectionOverUnion(box, other.getBoundingClientRect()) > 0.6 && isSeen(other);
  return childrenOf(element.parentElement ?? element).some(covers);
}
