import { MISSING_FILE, withoutLogin } from '../../core/capture/addresses';
import { isSeen } from '../settle/trees';
import type { Freezer } from './freezer';

/** Where lazy loaders keep the address of a picture that has not been reached, as in a closed tab or a later slide. */
const LAZY_ADDRESSES = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy'];
const MIN_SCREENSHOT_PX = 24;

/** Gives a copy the source that its live picture, video or frame shows. */
export function copySource(freezer: Freezer, live: Element, copy: Element): void {
  switch (live.localName) {
    case 'img':
      return copyImage(freezer, live as HTMLImageElement, copy);
    case 'input':
      if (live.matches('[type=image i][src]')) copy.setAttribute('src', fileIn(freezer, live, 'src'));
      return;
    case 'canvas':
      return copy.setAttribute('src', pixelsOf(freezer, live as HTMLCanvasElement));
    case 'video':
      copyPoster(freezer, live as HTMLVideoElement, copy);
      return copyRecording(freezer, live as HTMLVideoElement, copy);
    case 'audio':
      return copyRecording(freezer, live as HTMLAudioElement, copy);
    case 'iframe':
    case 'frame':
      return copyEmbed(freezer, live, copy);
    case 'object':
    case 'embed':
      return copy.setAttribute('src', fileIn(freezer, live, live.localName === 'object' ? 'data' : 'src'));
  }
}

export function showsPicture(embed: Element): boolean {
  const address = embed.getAttribute('data') ?? embed.getAttribute('src') ?? '';
  return embed.matches('[type^="image/" i]') || /\.(svg|png|jpe?g|gif|webp)([?#]|$)/i.test(address);
}

function fileIn(freezer: Freezer, live: Element, attribute: string): string {
  return freezer.file(live.getAttribute(attribute) ?? '', live.baseURI);
}

function copyImage(freezer: Freezer, live: HTMLImageElement, copy: Element): void {
  const shown = live.currentSrc || live.src;
  const isPlaceholder =
    !shown || shown.startsWith('data:') || live.naturalWidth <= 1 || /\blazy(load)?\b/.test(live.className);
  const lazy = isPlaceholder && !live.srcset && lazyAddressOf(live);
  if (lazy) {
    copy.setAttribute('src', freezer.file(lazy, live.baseURI));
    // The loader would have faded it in.
    if (getComputedStyle(live).opacity === '0') appendStyle(copy, 'opacity:1');
  } else if (shown.startsWith('blob:') && live.naturalWidth) copy.setAttribute('src', pixelsOf(freezer, live));
  else if (shown) copy.setAttribute('src', freezer.file(shown, live.baseURI));

  const siblings = live.parentElement?.localName === 'picture' ? [...live.parentElement.children] : [];
  if (!live.naturalWidth || !(live.srcset || siblings.length > 1)) return;
  const chosen = siblings.find(
    (source) => source.matches('source') && matchMedia(source.getAttribute('media') ?? '').matches,
  );
  for (const side of ['width', 'height']) {
    if (chosen?.hasAttribute(side)) copy.setAttribute(side, chosen.getAttribute(side)!);
  }
  // Without its srcset, a picture made for dense screens would grow to its size in pixels.
  const style = live.computedStyleMap();
  const isUnsized = ['width', 'height'].every((side) => String(style.get(side)) === 'auto');
  if (isUnsized && String(style.get('max-height')) === 'none') copy.setAttribute('width', String(live.naturalWidth));
}

function lazyAddressOf(image: Element): string | undefined {
  const largest = image.getAttribute('data-srcset')?.split(/,\s+/).at(-1)?.trim().split(/\s/)[0];
  return LAZY_ADDRESSES.map((name) => image.getAttribute(name)).find(Boolean) ?? largest;
}

function pixelsOf(freezer: Freezer, live: HTMLCanvasElement | HTMLImageElement | HTMLVideoElement): string {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] =
    'videoWidth' in live
      ? [live.videoWidth, live.videoHeight]
      : 'naturalWidth' in live
        ? [live.naturalWidth, live.naturalHeight]
        : [live.width, live.height];
  if (!canvas.width || !canvas.height) return MISSING_FILE;
  try {
    canvas.getContext('2d')!.drawImage(live, 0, 0);
    return freezer.file(canvas.toDataURL('videoWidth' in live ? 'image/jpeg' : 'image/png'), live.baseURI);
  } catch {
    // Pixels from another origin cannot be read from inside the page.
    return isWorthScreenshot(live) ? freezer.screenshotOf(live) : MISSING_FILE;
  }
}

function copyPoster(freezer: Freezer, live: HTMLVideoElement, copy: Element): void {
  const hasFrame = live.readyState >= live.HAVE_CURRENT_DATA && live.videoWidth > 0;
  if (live.poster && !(hasFrame && live.played.length)) copy.setAttribute('poster', fileIn(freezer, live, 'poster'));
  else if (hasFrame) copy.setAttribute('poster', pixelsOf(freezer, live));
}

function copyRecording(freezer: Freezer, live: HTMLMediaElement, copy: Element): void {
  const url = URL.parse(live.currentSrc || live.src || (live.querySelector('source')?.src ?? ''));
  if (!url || !/^https?:$/.test(url.protocol)) return;
  copy.setAttribute('src', freezer.isLocal(url) ? freezer.file(url.href, url.href) : withoutLogin(url.href));
  if (!live.autoplay) copy.setAttribute('preload', 'none');
}

/** Another site's frame keeps its address, and a picture of itself behind it for when there is no network. */
function copyEmbed(freezer: Freezer, live: Element, copy: Element): void {
  const written = live.getAttribute('src') || live.getAttribute('data-src');
  const url = written ? URL.parse(written, live.baseURI) : null;
  const isOnline = url && /^https?:$/.test(url.protocol) && !freezer.isLocal(url) && !url.searchParams.has('cid');
  if (isOnline) copy.setAttribute('src', withoutLogin(url.href));
  const hasFailed = !isOnline || freezer.options.failedFrames.includes(url.href);
  if (hasFailed || (live as HTMLIFrameElement).contentDocument || !isWorthScreenshot(live)) return;
  appendStyle(copy, `background:url(${freezer.screenshotOf(live)}) center/cover`);
}

/** As text, since the attribute may hold a reference that is not CSS yet. */
function appendStyle(copy: Element, declaration: string): void {
  copy.setAttribute('style', [copy.getAttribute('style'), declaration].filter(Boolean).join(';'));
}

function isWorthScreenshot(live: Element): boolean {
  const { width, height, x, y } = live.getBoundingClientRect();
  const isOnPage = x >= 0 && y >= 0 && x < innerWidth && live.ownerDocument === document;
  return Math.min(width, height) >= MIN_SCREENSHOT_PX && isOnPage && isSeen(live);
}
