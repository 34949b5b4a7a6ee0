import { memo, useId, type ReactElement } from 'react';
import { overlapY } from '../../../core/page/box';
import type { Snapshot } from '../../../core/page/snapshot';
import type { Region } from '../../../core/segment/region';

const [WIDTH, HEIGHT] = [56, 36];

/** A region, cut out of its page's screenshot. */
export const RegionPicture = memo(function RegionPicture({
  page,
  region: { box, closed },
}: {
  page: Snapshot;
  region: Region;
}): ReactElement {
  const clip = useId();
  const width = Math.max(box.width, WIDTH);
  const view = { ...box, width, height: Math.min(box.height, (width * HEIGHT) / WIDTH) };
  return (
    <span className="region-picture">
      <svg viewBox={`${view.x - (width - box.width) / 2} ${view.y} ${view.width} ${view.height}`} aria-hidden>
        <clipPath id={clip}>
          <rect {...view} x={box.x} width={box.width} />
        </clipPath>
        {page.tiles
          .filter((tile) => !closed && overlapY({ ...view, ...tile }, view) > 0)
          .map(({ y, height, picture }) => (
            <image key={y} clipPath={`url(#${clip})`} href={picture} y={y} width={page.page.width} height={height} />
          ))}
      </svg>
    </span>
  );
});
