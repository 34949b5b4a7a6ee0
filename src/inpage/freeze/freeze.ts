import { LIMITS, type FrozenMarkup } from '../../core/capture/frozen-page';
import { finishAnimations, nextFrame } from '../settle/loading';
import { restoreReveals, showUnrevealed } from '../settle/reveals';
import { documentHeight, unpinSlidingPage, unrollInnerScroller } from '../settle/scrollers';
import { adoptRules, allElements, allTrees, childrenOf, force, isSeen } from '../settle/trees';
import { completeTyping } from '../settle/typing';
import { copyElement, SVG } from './copy-tree';
import { Freezer, type FreezeOptions } from './freezer';
import { removeOverlays } from './overlays';
import { documentLinks } from './sheets';
import { removeClonedSlides } from './slides';

let screenshotTargets: Element[] = [];

/** Tidies the live page and copies it, in one task, so that no script gets in between. */
export function freeze(options: FreezeOptions): FrozenMarkup {
  keepAnimatedStyles();
  completeTyping();
  restoreReveals();
  showUnrevealed();
  removeOverlays();
  unrollInnerScroller();
  unpinSlidingPage();
  removeClonedSlides();
  const warnings = [...cutAtHeightLimit(), ...missingFonts()];

  const freezer = new Freezer(options);
  const root = copyElement(freezer, document.documentElement)!;
  const metadata = {
    title: document.title,
    description: metaContent('description'),
    lang: document.documentElement.lang,
  };
  // The parser moves blank lines after `</html>` into the body. They must not make it another page.
  const end = root.lastElementChild?.lastChild;
  if (end?.nodeType === Node.TEXT_NODE) end.nodeValue = end.nodeValue!.trimEnd();
  if (freezer.symbols.size) root.querySelector('body')?.append(spriteSheet(freezer));
  const characters = [...new Set(root.textContent)].join('');
  root.prepend(headFor(freezer, metadata));
  screenshotTargets = freezer.screenshotTargets;
  return {
    html: doctype() + root.outerHTML,
    token: freezer.token,
    references: freezer.references,
    names: [...freezer.names],
    characters,
    encoding: document.characterSet,
    hasScopes: freezer.scopes.size > 0,
    isEmpty: !allElements().some(showsSomething),
    metadata,
    faviconUrl: document.querySelector<HTMLLinkElement>('link[rel~=icon i][href]')?.href,
    warnings,
  };
}

/** Hides everything but one of the elements that `freeze` asked a screenshot of, and brings it into view. */
export async function showOnly(target: number): Promise<void> {
  adoptRules('*, ::before, ::after { visibility: hidden !important; transition: none !important }');
  screenshotTargets.forEach((element, index) =>
    force(element, { visibility: index === target ? 'visible' : 'hidden' }),
  );
  // Another site's frame is painted only while it is on the screen.
  screenshotTargets[target]?.scrollIntoView({ block: 'center', behavior: 'instant' });
  await nextFrame();
  await nextFrame();
}

/** Scripted animations leave no trace in the markup, and those driven by scrolling would hide what is further down. */
function keepAnimatedStyles(): void {
  for (const tree of allTrees()) {
    finishAnimations(tree);
    for (const animation of tree.getAnimations()) {
      const { target, pseudoElement } = animation.effect as KeyframeEffect;
      if (!target?.checkVisibility() || pseudoElement) continue;
      if (animation.timeline?.constructor.name === 'ViewTimeline') force(target, { 'animation-name': 'none' });
      else if (animation.constructor.name === 'Animation' && animation.playState === 'finished')
        animation.commitStyles();
    }
  }
}

function cutAtHeightLimit(): string[] {
  if (documentHeight() <= LIMITS.heightPx) return [];
  const below: Element[] = [];
  const gather = (parent: Element): void => {
    for (const child of childrenOf(parent)) {
      const { top, bottom } = child.getBoundingClientRect();
      if (top + scrollY >= LIMITS.heightPx) below.push(child);
      else if (bottom + scrollY > LIMITS.heightPx || child.scrollHeight > child.clientHeight || !child.clientHeight) {
        gather(child);
      }
    }
  };
  gather(document.body);
  for (const element of below) element.remove();
  if (documentHeight() > LIMITS.heightPx) {
    force(document.documentElement, { 'max-height': `${LIMITS.heightPx}px`, contain: 'paint' });
  }
  return [`The page is longer than ${LIMITS.heightPx.toLocaleString('en')} px, so it was cut there.`];
}

function showsSomething(element: Element): boolean {
  const nodes = (element.shadowRoot ?? element).childNodes;
  const hasText = [...nodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim());
  if (hasText || element.matches('img, svg, canvas, video, iframe, input')) return isSeen(element);
  return element.clientHeight > 0 && getComputedStyle(element).backgroundImage.includes('url(');
}

function missingFonts(): string[] {
  const families = [...document.fonts].filter(({ status }) => status === 'error').map(({ family }) => family);
  return [...new Set(families)].map((family) => `The font ${family} did not load.`);
}

function metaContent(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name} i]`)?.content ?? '';
}

function headFor(freezer: Freezer, metadata: FrozenMarkup['metadata']): Element {
  const create = (tag: string, properties: object): Element =>
    Object.assign(freezer.inert.createElement(tag), properties);
  const head = create('head', {});
  const charset = create('meta', {});
  charset.setAttribute('charset', 'utf-8');
  head.append(charset, create('title', { textContent: metadata.title }));
  for (const name of ['viewport', 'description', 'color-scheme']) {
    if (metaContent(name)) head.append(create('meta', { name, content: metaContent(name) }));
  }
  // The outer page's rules beat those of a component's own sheet, so they come last.
  head.append(...freezer.scopedLinks, ...documentLinks(freezer));
  return head;
}

function spriteSheet(freezer: Freezer): Element {
  const sheet = freezer.inert.createElementNS(SVG, 'svg');
  sheet.setAttribute('style', 'position:absolute;width:0;height:0;overflow:hidden');
  sheet.setAttribute('aria-hidden', 'true');
  sheet.appendChild(freezer.inert.createElementNS(SVG, 'defs')).append(...freezer.symbols.values());
  return sheet;
}

/** One that keeps the page in its mode: quirks, limited quirks or standards. */
function doctype(): string {
  if (document.compatMode === 'BackCompat') return '';
  const isLimited = /^-\/\/W3C\/\/DTD (XHTML 1\.0|HTML 4\.01) (Transitional|Frameset)\/\//i.test(
    document.doctype?.publicId ?? '',
  );
  return isLimited
    ? '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">'
    : '<!DOCTYPE html>';
}
