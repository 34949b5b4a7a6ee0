// The steps of settling a live page. The main process takes them in turn, since only it sees the network.
import { ask, type TimerLimits } from '../probe/questions';
import { finishAnimations, nextFrame } from './loading';
import { noteSightings, noteTouched } from './reveals';
import { findInnerScroller } from './scrollers';
import { allElements, isSeen } from './trees';
import { noteText } from './typing';

export interface Survey {
  elements: number;
  hasScripts: boolean;
  watchesScrolling: boolean;
  /** It has next to no text, or says that it is loading. */
  looksUnfinished: boolean;
  hasSlider: boolean;
}

/** How far the clock moves for each frame of a scripted animation. */
const FRAME_SKIP_MS = 400;
/** Steps overlap, so that whatever waits until it is well inside the screen gets there. */
const SCROLL_STEP_SHARE = 0.8;

/** A refresh that comes sooner is a redirect. */
const MAX_REDIRECT_SECONDS = 5;
const SLIDER_NAMES = /carousel|slide(r|s|show)?(\s|$)/i;
const MIN_FINISHED_CHARACTERS = 80;

let changed = false;
let scroller: Element | undefined;

const changes = new MutationObserver((records) => {
  changed = true;
  for (const { type, target } of records) {
    const element = target instanceof Element ? target : target.parentElement;
    if (element) (type === 'attributes' ? noteTouched : noteText)(element);
  }
});

/** Sizes the page up, starts its lazy pictures and frames, and watches it from now on. */
export function survey(): Survey {
  const elements = allElements();
  for (const element of elements) {
    if (element.getAttribute('loading')?.toLowerCase() === 'lazy') element.setAttribute('loading', 'eager');
  }
  changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  scroller = findInnerScroller();
  return {
    elements: elements.length,
    hasScripts: document.body?.hasAttribute('onload') || elements.some(({ localName }) => localName === 'script'),
    watchesScrolling: ask(document, 'watchesScrolling', null) ?? false,
    looksUnfinished: looksUnfinished(),
    hasSlider: elements.some((element) => SLIDER_NAMES.test(element.getAttribute('class') ?? '')),
  };
}

export const countElements = (): number => document.getElementsByTagName('*').length;

/** The scripts and stylesheets that have neither arrived nor failed. */
export function outstandingFiles(): string[] {
  const tags = document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>('script[src], link[rel=stylesheet i]');
  return [...tags]
    .map((tag) => ('src' in tag ? tag.src : tag.href))
    .filter((url) => url && !performance.getEntriesByName(url).length);
}

function looksUnfinished(): boolean {
  const text = document.body?.innerText.trim() ?? '';
  const waiting = [...document.querySelectorAll('[aria-busy=true], [class*=skeleton i], [class*=spinner i]')];
  return text.length < MIN_FINISHED_CHARACTERS || /^loading\b.{0,40}$/im.test(text) || waiting.some(isSeen);
}

/** Goes at once to where a `<meta>` refresh would soon lead. */
export function followRefresh(): void {
  const content = document.querySelector('meta[http-equiv=refresh i]')?.getAttribute('content') ?? '';
  const [, seconds, address] = /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(content) ?? [];
  const url = address && Number(seconds) <= MAX_REDIRECT_SECONDS ? URL.parse(address, document.baseURI) : null;
  if (url?.protocol.startsWith('http') && url.href !== location.href) location.replace(url);
}

/** Lets the page do its next piece of work. Gives the ms of page time that took, or nothing if the page is at rest. */
export async function advance(limits: TimerLimits): Promise<number | undefined> {
  const skipped = ask(document, 'skipToTimer', limits);
  if (skipped !== undefined) return skipped;
  changed = false;
  const animated = finishAnimations();
  const drawing = ask(document, 'skipFrames', FRAME_SKIP_MS);
  await nextFrame();
  if (!changed && !animated) return ask(document, 'skipToTimer', limits);
  return drawing ? FRAME_SKIP_MS : 0;
}

/** Scrolls most of a screen further. Gives the depth reached, or nothing if the page ends here. */
export async function scrollOn(): Promise<number | undefined> {
  finishAnimations();
  noteSightings();
  const panel = scroller ?? document.scrollingElement ?? document.documentElement;
  const before = panel.scrollTop;
  panel.scrollBy({ top: SCROLL_STEP_SHARE * Math.min(innerHeight, panel.clientHeight), behavior: 'instant' });
  if (panel.scrollTop <= before) return undefined;
  await nextFrame();
  return panel.scrollTop + innerHeight;
}

export async function scrollToTop(): Promise<void> {
  const scrolled = [scroller, document.scrollingElement].filter((panel) => panel?.scrollTop);
  for (const panel of scrolled) panel?.scrollTo({ top: 0, behavior: 'instant' });
  if (scrolled.length) await nextFrame();
}
