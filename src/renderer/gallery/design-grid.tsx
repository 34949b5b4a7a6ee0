import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Listing } from '../../core/distance/rank';
import { useSize } from '../controls';
import { DesignCard } from './design-card';
import { useGalleryQuery } from './use-gallery-query';

const MIN_CARD_PX = 230;
const GAP_PX = 16;
const CAPTION_PX = 54;
/** Designs are fetched in blocks, one more each way than is shown, so that scrolling seldom waits or asks. */
const BLOCK = 32;

/** Draws only the rows in view. It goes back to the top when `listKey` changes. */
export function DesignGrid({
  listing: { ids, distances, top },
  listKey,
}: {
  listing: Listing;
  listKey: string;
}): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [sheet, { width }] = useSize();
  const columns = Math.max(1, Math.floor((width + GAP_PX) / (MIN_CARD_PX + GAP_PX)));
  const cardWidth = Math.max(MIN_CARD_PX, Math.floor((width + GAP_PX) / columns - GAP_PX));
  const rowHeight = Math.round(0.75 * cardWidth) + CAPTION_PX + GAP_PX;
  const virtualizer = useVirtualizer({
    count: Math.ceil(ids.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 1,
    // A new row is still out of sight, so making it need not hold up the frame that scrolls.
    useFlushSync: false,
  });
  useEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);
  useEffect(() => void scroller.current?.scrollTo(0, 0), [listKey]);

  const rows = virtualizer.getVirtualItems();
  const first = (rows[0]?.index ?? 0) * columns;
  const end = first + rows.length * columns;
  const wanted = ids.slice(BLOCK * Math.max(0, Math.floor(first / BLOCK) - 1), BLOCK * (Math.ceil(end / BLOCK) + 1));
  const fetched = useGalleryQuery('gallery.designs', { ids: wanted }) ?? [];
  const designs = new Map([...fetched, ...top].map((design) => [design.id, design]));
  return (
    <div ref={scroller} className="gallery-scroller">
      <ul ref={sheet} aria-label="Designs" style={{ height: virtualizer.getTotalSize() }}>
        {ids.slice(first, end).map((id, offset) => {
          const place = first + offset;
          const design = designs.get(id);
          const translate = `${(place % columns) * (cardWidth + GAP_PX)}px ${Math.floor(place / columns) * rowHeight}px`;
          return (
            <li
              key={id}
              className="card gallery-card"
              aria-posinset={place + 1}
              aria-setsize={ids.length}
              style={{ translate, width: cardWidth, height: rowHeight - GAP_PX }}
            >
              {design && <DesignCard design={design} distance={distances[place]} width={cardWidth} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
