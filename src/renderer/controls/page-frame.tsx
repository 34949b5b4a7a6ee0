import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import './page-frame.css';
import { useSize } from './use-size';

interface PageFrameProps {
  title: string;
  /** A page whose files are `/assets/…` paths. */
  html: string;
  /** The viewport's width in page pixels. The page is scaled down to fit its place, never up. */
  width: number;
  /** Called each time the page has been put into the frame. */
  onRender?: (page: Document) => void;
  /** Laid over the page, in its scaled size. */
  children?: ReactNode;
}

/** A live, scrollable page that fills its parent. It runs no script, submits nothing and follows no link. */
export function PageFrame({ title, html, width, onRender, children }: PageFrameProps): ReactElement {
  const [place, size] = useSize();
  const [page, setPage] = useState<Document | null>(null);
  const rendered = useEffectEvent((shown: Document) => onRender?.(shown));
  useEffect(() => {
    if (!page?.defaultView) return;
    show(page, html);
    rendered(page);
  }, [page, html]);

  const scale = Math.min(1, size.width / width) || 1;
  return (
    <div ref={place} className="page-frame">
      <div className="page-frame-sheet" style={{ width: width * scale }}>
        <iframe
          title={title}
          // With no `allow-scripts`, sharing the origin only lets the studio reach in.
          sandbox="allow-same-origin"
          src={/^\s*<!doctype html/i.test(html) ? '/frame' : '/frame?quirks'}
          style={{ width, height: size.height / scale, transform: `scale(${scale})` }}
          onLoad={({ currentTarget: { contentDocument } }) => {
            contentDocument?.addEventListener('click', keepInPage);
            contentDocument?.addEventListener('auxclick', keepInPage);
            setPage(contentDocument);
          }}
        />
        {children}
      </div>
    </div>
  );
}

/** Swaps the page in place and leaves equal stylesheets alone, so that it neither flashes nor loses its scroll. */
function show(page: Document, html: string): void {
  // The frame's own parser, since the studio's policy forbids the inline styles that pages need.
  const { DOMParser: FrameParser } = page.defaultView as typeof window;
  const next = new FrameParser().parseFromString(html, 'text/html');
  for (const name of page.documentElement.getAttributeNames()) page.documentElement.removeAttribute(name);
  for (const attribute of next.documentElement.attributes)
    page.documentElement.setAttributeNode(attribute.cloneNode() as Attr);

  const sheets = [...next.head.querySelectorAll('link[rel~="stylesheet" i], style')];
  const shown = [...page.head.children];
  const firstChange = sheets.findIndex((sheet, index) => !shown[index]?.isEqualNode(sheet));
  const kept = firstChange < 0 ? sheets.length : firstChange;
  for (const stale of shown.slice(kept)) stale.remove();
  page.head.append(...sheets.slice(kept));
  page.body = next.body;
}

function keepInPage(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href], area[href]');
  if (!link) return;
  event.preventDefault();
  const href = link.getAttribute('href') ?? '';
  if (href.startsWith('#')) link.ownerDocument.getElementById(href.slice(1))?.scrollIntoView();
}
