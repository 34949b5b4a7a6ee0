import { memo, type ReactElement } from 'react';
import { overlapY } from '../../../core/page/box';
import type { Snapshot } from '../../../core/page/snapshot';
import type { Region } from '../../../core/segment/region';
import { bitmapOf } from '../canvas/tile-bitmaps';

const [WIDTH, HEIGHT] = [54, 32];

/** A region, cut out of its page's screenshot. An `<img>` would decode a whole tile for each one, and hold up the frame. */
export const RegionPicture = memo(function RegionPicture({
  page: { page, tiles },
  region: { box, closed },
}: {
  page: Snapshot;
  region: Region;
}): ReactElement {
  const scale = Math.min(1, WIDTH / box.width);
  const view = { ...box, height: Math.min(box.height, HEIGHT / scale) };
  const density = scale * devicePixelRatio;
  const draw = (canvas: HTMLCanvasElement | null): void => {
    if (!canvas || closed) return;
    const need = { width: page.width * Math.min(1, density), onLoad: () => draw(canvas) };
    for (const { y, height, picture } of tiles.filter((tile) => overlapY({ ...view, ...tile }, view) > 0)) {
      const bitmap = bitmapOf(picture, need);
      const [left, top] = [-view.x * density, (y - view.y) * density];
      if (bitmap) canvas.getContext('2d')!.drawImage(bitmap, left, top, page.width * density, height * density);
    }
  };
  return (
    <span className="region-picture">
      <canvas
        key={JSON.stringify([tiles[0]?.picture, view, closed])}
        ref={draw}
        width={Math.ceil(view.width * density)}
        height={Math.ceil(view.height * density)}
        style={{ width: view.width * scale, height: view.height * scale }}
        aria-hidden
      />
    </span>
  );
});
