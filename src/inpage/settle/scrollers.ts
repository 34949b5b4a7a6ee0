import { childrenOf, force, isSeen } from './trees';

/** A panel this large a share of the screen, in a document that itself does not scroll, is the page. */
const MIN_PANEL_SHARE = 0.4;
const SLACK_PX = 40;

/** The panel that scrolls in the document's place, if there is one. */
export function findInnerScroller(): Element | undefined {
  if (documentHeight() > innerHeight + SLACK_PX) return undefined;
  const isPanel = (element: Element): boolean =>
    element !== document.scrollingElement &&
    element.clientWidth * element.clientHeight >= MIN_PANEL_SHARE * innerWidth * innerHeight &&
    element.scrollHeight > element.clientHeight + SLACK_PX &&
    (/auto|scroll/.test(getComputedStyle(element).overflowY) || isPagedByScript(element));
  return [...document.querySelectorAll('body, body *:not(textarea)')].find(isPanel);
}

/** A screen that a script turns to further sections, each a screen tall. */
function isPagedByScript(element: Element): boolean {
  const isScreen = element.clientHeight >= innerHeight && getComputedStyle(element).overflowY === 'hidden';
  const isBelow = (part: Element): boolean => part.getBoundingClientRect().top > innerHeight && isSeen(part);
  return isScreen && [...element.querySelectorAll('h1, h2, h3, p')].some(isBelow);
}

/** Smooth-scrolling scripts pin the whole page to the screen, and slide it as an empty document of its height scrolls. */
export function unpinSlidingPage(): void {
  const height = documentHeight();
  if (height <= innerHeight + SLACK_PX) return;
  const isWholePage = (element: Element): boolean =>
    getComputedStyle(element).position === 'fixed' &&
    Math.abs(element.scrollHeight - height) < SLACK_PX &&
    element.textContent.length > document.body.innerText.length / 2;
  const pinned = [...document.querySelectorAll('body > *, body > * > *')].find(isWholePage);
  if (!pinned) return;
  force(pinned, { position: 'relative', height: 'auto', 'overflow-x': 'clip', 'overflow-y': 'visible' });
  force(document.body, { height: 'auto' });
  for (const spacer of pinned.parentElement!.querySelectorAll(':scope > :empty')) {
    if (Math.abs(spacer.clientHeight - pinned.clientHeight) < SLACK_PX) spacer.remove();
  }
}

export function documentHeight(): number {
  return (document.scrollingElement ?? document.documentElement).scrollHeight;
}

/** Lets the panel grow to its content, so that the document scrolls like any other. */
export function unrollInnerScroller(): void {
  const changes: [Element, Record<string, string>][] = [];
  for (let box = findInnerScroller() ?? null; box; box = box.parentElement) {
    const { position } = getComputedStyle(box);
    const grown = { height: 'auto', 'max-height': 'none', overflow: 'visible', contain: 'none' };
    changes.push([box, box.clientHeight >= innerHeight ? { ...grown, 'min-height': '100vh' } : grown]);
    if (position === 'fixed' || position === 'absolute') changes.push([box, { position: 'absolute', bottom: 'auto' }]);
    if (!box.parentElement) continue;
    if (getComputedStyle(box.parentElement).flexDirection === 'column') changes.push([box, { flex: '1 0 auto' }]);
    for (const side of childrenOf(box.parentElement)) {
      const isColumn = side !== box && side.clientHeight === box.clientHeight;
      if (isColumn && /static|relative/.test(getComputedStyle(side).position)) changes.push([side, { height: 'auto' }]);
    }
  }
  for (const [element, declarations] of changes) force(element, declarations);
}
