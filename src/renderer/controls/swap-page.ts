import { ASSET_PATHS } from '../../core/page/snapshot';
import { SCREEN_HEIGHT, withScreenHeight } from './screen-height';

/** The text of the stylesheets that each frame has been shown, by asset path. */
const sheetTexts = new WeakMap<Document, Map<string, Promise<string>>>();

/** Parses a page for a frame, with its stylesheets inline: a link would show the page unstyled while it loads. */
export async function prepare(frame: Document, html: string): Promise<Document> {
  // The frame's own parser, since the studio's policy forbids the inline styles that pages need.
  const { DOMParser: FrameParser } = frame.defaultView as typeof window;
  const next = new FrameParser().parseFromString(html, 'text/html');
  const texts = sheetTexts.get(frame) ?? new Map<string, Promise<string>>();
  sheetTexts.set(frame, texts);
  const inline = async (link: HTMLLinkElement): Promise<void> => {
    const path = link.getAttribute('href')?.match(ASSET_PATHS)?.[0];
    if (!path) return link.remove();
    if (!texts.has(path))
      texts.set(
        path,
        fetch(path).then((response) => response.text()),
      );
    link.replaceWith(
      Object.assign(next.createElement('style'), { media: link.media, textContent: await texts.get(path) }),
    );
  };
  await Promise.all([...next.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet" i]')].map(inline));
  for (const sheet of next.querySelectorAll('style')) sheet.textContent = withScreenHeight(sheet.textContent);
  for (const element of next.querySelectorAll('[style*="vh"]'))
    element.setAttribute('style', withScreenHeight(element.getAttribute('style')!));
  return next;
}

/** Changes the frame's page in place and leaves equal stylesheets alone, so that it neither flashes nor scrolls. */
export function swapIn(frame: Document, next: Document, screenHeight: number): void {
  const root = frame.documentElement;
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  for (const attribute of next.documentElement.attributes) root.setAttributeNode(attribute.cloneNode() as Attr);

  root.style.setProperty(SCREEN_HEIGHT, `${screenHeight}px`);
  // A scrollbar would take from the width at which the page was checked.
  root.style.scrollbarWidth = 'none';

  const sheets = [...next.head.querySelectorAll('style')];
  const shown = [...frame.head.children];
  const firstChange = sheets.findIndex((sheet, index) => !shown[index]?.isEqualNode(sheet));
  const kept = firstChange < 0 ? sheets.length : firstChange;
  for (const stale of shown.slice(kept)) stale.remove();
  frame.head.append(...sheets.slice(kept));
  frame.body = next.body;
  // The other way to fill a screen is a chain of `height: 100%` from the root.
  if (root.offsetHeight === frame.defaultView?.innerHeight) root.style.height = `var(${SCREEN_HEIGHT})`;
}
