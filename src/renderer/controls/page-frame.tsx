import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { VIEWPORTS } from '../../core/page/snapshot';
import './page-frame.css';
import { prepare, swapIn } from './swap-page';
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
  const screenHeight = VIEWPORTS[width < VIEWPORTS.desktop.width ? 'phone' : 'desktop'].height;
  const rendered = useEffectEvent((shown: Document) => onRender?.(shown));
  useEffect(() => {
    if (!page?.defaultView) return undefined;
    let isWanted = true;
    void prepare(page, html).then((next) => {
      if (!isWanted) return;
      swapIn(page, next, screenHeight);
      rendered(page);
    });
    return () => void (isWanted = false);
  }, [page, html, screenHeight]);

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

function keepInPage(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href], area[href]');
  if (!link) return;
  event.preventDefault();
  const href = link.getAttribute('href') ?? '';
  if (href.startsWith('#')) link.ownerDocument.getElementById(href.slice(1))?.scrollIntoView();
}
