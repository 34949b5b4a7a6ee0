import { namesOf, readHints } from './hints';

const OPENED = {
  visibility: 'visible',
  opacity: '1',
  height: 'auto',
  'max-height': 'none',
  transform: 'none',
  overflow: 'visible',
  clip: 'auto',
  'clip-path': 'none',
  'content-visibility': 'visible',
};
const OPENERS = '[aria-controls],[data-target],[data-bs-target],a[href^="#"]';

/** The ids that a visible control opens. */
export function controlledIds(isShown: (element: Element) => boolean): Set<string> {
  const targets = [...document.querySelectorAll(OPENERS)]
    .filter(isShown)
    .flatMap((control) =>
      ['aria-controls', 'data-target', 'data-bs-target', 'href'].map((name) => control.getAttribute(name)),
    );
  return new Set(targets.flatMap((target) => target?.replace('#', '') || []));
}

/** Whether a visitor can open this hidden element: a sub-menu, a tab, a slide or an accordion's panel. */
export function canBeOpened(
  element: Element,
  controlled: Set<string>,
  isShown: (element: Element) => boolean,
): boolean {
  const parent = element.parentElement!;
  if (readHints(element).includes('dialog') || element.matches('script,style,svg,select,button,label,input'))
    return false;
  if (/\b(sr only|visually ?hidden|screen ?reader|mobile|search|cart)\b/.test(namesOf(element))) return false;
  // A drawer of settings is a dialog by another name.
  const count = (selector: string): number => element.querySelectorAll(selector).length;
  if (getComputedStyle(element).position === 'fixed' && count('input,select') > count('a')) return false;
  if (parent.matches('details') || element.matches('[role=tabpanel]') || controlled.has(element.id)) return true;
  const before = element.previousElementSibling;
  const followsControl = !!before && isShown(before) && before.matches('a,button,dt,h2,h3,h4,[aria-expanded]');
  if (parent.matches('li') && element.querySelector('a')) return followsControl || element.matches('ul,ol');
  if (
    followsControl &&
    /\b(dropdown|submenu|sub menu|accordion|collapse|panel|answer)\b/.test(namesOf(element) + namesOf(parent))
  )
    return true;
  // One of several like panels, of which another is showing. Utility classes that hide by width are not panels.
  const [kind] = element.classList;
  const isPanel = element.matches('article,section') || /\b(slides?|tab|pane|panel|item|page)\b/.test(namesOf(element));
  return (
    isPanel &&
    !!element.childElementCount &&
    [...parent.children].some(
      (other) =>
        other.localName === element.localName &&
        isShown(other) &&
        (other.localName === 'article' || (!!kind && other.classList.contains(kind))),
    )
  );
}

/** Lays an element open, and returns how to close it again. */
export function open(element: HTMLElement): () => void {
  const style = element.getAttribute('style');
  const details = element.parentElement?.matches('details:not([open])') ? element.parentElement : undefined;
  details?.setAttribute('open', '');
  const forced = getComputedStyle(element).display === 'none' ? { ...OPENED, display: 'block' } : OPENED;
  for (const [name, value] of Object.entries(forced)) element.style.setProperty(name, value, 'important');
  // A panel may fade in twice: itself, and the frame inside it.
  const frame = element.firstElementChild;
  const closeFrame =
    element.matches('nav') && frame instanceof HTMLElement && getComputedStyle(frame).opacity === '0'
      ? open(frame)
      : undefined;
  return () => {
    closeFrame?.();
    details?.removeAttribute('open');
    if (style === null) element.removeAttribute('style');
    else element.setAttribute('style', style);
  };
}
