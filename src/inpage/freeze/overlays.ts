import { area, intersection } from '../../core/page/box';
import { allElements, force, isSeen } from '../settle/trees';

const CONSENT_WORDS =
  /cookie|consent|gdpr|your privacy|privacy (choices|settings|preferences)|einwilligung|datenschutz|traceurs|ciasteczk|evästee|çerez|куки|クッキー|쿠키/i;
const CONSENT_NAMES = /cookie|consent|gdpr|\bcmp\b/i;
const BANNER_NAMES = /(cookies?|consent|gdpr)[-_]*(banner|notice|consent|bar|law|message)(\s|$)/i;
const LOADER_NAMES = /load(er|ing)|spinner|splash/i;
const BACKDROP_NAMES = /backdrop|overlay|scrim|mask|underlay|veil/i;
const DIALOG = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
const CONTROL = 'button, [role=button], input[type=button], input[type=submit], a';
const MAX_LOADER_CHARACTERS = 60;
const MAX_NOTICE_CHARACTERS = 700;
/** An overlay has a few links at most; a fixed menu or a whole app has many. */
const MAX_NOTICE_LINKS = 5;

/** Removes consent notices, modal pop-ups, chat widgets and loading screens, with their backdrops and their lock on scrolling. */
export function removeOverlays(): void {
  const elements = allElements().filter((element) => element.ownerDocument === document);
  const floating = elements.filter(isFloating);
  const pageLength = textIn(document.body).length;
  // A page that is nothing but a dialog, such as a sign-in form, keeps it.
  const overlays = floating.filter(
    (element) =>
      (isConsent(element) || isPopUp(element) || isLoader(element) || isWidget(element)) &&
      !isWholePage(element, pageLength),
  );
  if (!overlays.length) return;
  const backdrops = floating.filter((element) => isBackdrop(element, overlays));
  const wasBlocking = [...overlays, ...backdrops].some((element) => isSeen(element));
  for (const element of [...overlays, ...backdrops]) element.remove();
  if (wasBlocking) unlockPage();
}

function isFloating(element: Element): boolean {
  if (element === document.body || element === document.documentElement) return false;
  const { position } = getComputedStyle(element);
  if (position === 'fixed' || element.matches(':modal')) return true;
  if (BANNER_NAMES.test(namesOf(element))) return Boolean(element.querySelector('button')) && !element.closest('main');
  return position !== 'static' && element.parentElement === document.body && CONSENT_NAMES.test(namesOf(element));
}

function isConsent(element: Element): boolean {
  if (element.querySelector('nav, main')) return false;
  const text = textIn(element);
  const frame = element.matches('iframe') ? element : element.querySelector('iframe');
  if (frame && CONSENT_NAMES.test(`${namesOf(frame)} ${frame.getAttribute('title')} ${frame.getAttribute('src')}`)) {
    return true;
  }
  if (!CONSENT_WORDS.test(text)) return false;
  if (CONSENT_NAMES.test(namesOf(element)) || isDialog(element)) return true;
  // With no name to go by, the word has to be in a sentence: a bakery's menu bar may link to "Cookies".
  const links = [...element.querySelectorAll('a')];
  const prose = links.reduce((rest, link) => rest.replace(link.textContent, ''), text);
  const isShort = text.length <= MAX_NOTICE_CHARACTERS && links.length <= MAX_NOTICE_LINKS;
  const hasControl = Boolean(element.querySelector(CONTROL));
  return isShort && hasControl && CONSENT_WORDS.test(prose) && !element.matches('header, nav, :has(h1)');
}

function isPopUp(element: Element): boolean {
  if (!isSeen(element) || screenShare(element) < 0.02 || element.querySelector('nav, main')) return false;
  if (isDialog(element)) return [element, ...element.querySelectorAll(DIALOG)].some((part) => isOpenDialog(part));
  return screenShare(element) > 0.9 && /modal|pop-?up|lightbox/i.test(namesOf(element)) && isOnTop(element);
}

/** A chat bubble or a badge: another site's frame, floating in a corner. */
function isWidget(element: Element): boolean {
  return (
    element.matches('iframe, :has(iframe)') && isSeen(element) && screenShare(element) < 0.25 && !textIn(element).trim()
  );
}

function isLoader(element: Element): boolean {
  const names = `${namesOf(element)} ${element.firstElementChild ? namesOf(element.firstElementChild) : ''}`;
  const isBare = textIn(element).trim().length <= MAX_LOADER_CHARACTERS;
  return LOADER_NAMES.test(names) && isBare && screenShare(element) > 0.45 && isOnTop(element);
}

function isBackdrop(element: Element, overlays: Element[]): boolean {
  if (screenShare(element) < 0.9 || !isSeen(element) || element.querySelector('img, video, canvas')) return false;
  if (overlays.some((overlay) => element.contains(overlay))) return element.childElementCount === 1;
  const isBeside = overlays.some((overlay) => overlay.parentNode === element.parentNode && isSeen(overlay));
  const isInFront = Number(getComputedStyle(element).zIndex) > 0;
  return !textIn(element).trim() && isInFront && (isBeside || BACKDROP_NAMES.test(namesOf(element)));
}

function unlockPage(): void {
  for (const root of [document.documentElement, document.body]) {
    const { overflowY, position } = getComputedStyle(root);
    if (/hidden|clip/.test(overflowY)) force(root, { 'overflow-y': 'visible', 'overflow-x': 'clip' });
    if (position === 'fixed') force(root, { position: 'static' });
  }
  for (const part of document.body.children) {
    if (!isSeen(part) || !part.textContent.trim()) continue;
    part.removeAttribute('inert');
    part.removeAttribute('aria-hidden');
    if (getComputedStyle(part).filter.includes('blur')) force(part, { filter: 'none' });
  }
}

const namesOf = (element: Element): string => `${element.getAttribute('id')} ${element.getAttribute('class')}`;
const isDialog = (element: Element): boolean => element.matches(DIALOG) || Boolean(element.querySelector(DIALOG));
const isOpenDialog = (part: Element): boolean => part.matches(DIALOG) && isSeen(part) && screenShare(part) > 0.02;

function isWholePage(element: Element, pageLength: number): boolean {
  const length = textIn(element).length;
  return length > MAX_LOADER_CHARACTERS && length > 0.95 * pageLength && element.getRootNode() === document;
}

function textIn(element: Element): string {
  return (element as HTMLElement).innerText || (element.shadowRoot?.textContent ?? '');
}

function screenShare(element: Element): number {
  const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  return area(intersection(element.getBoundingClientRect(), screen)) / area(screen);
}

function isOnTop(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}
