import { type ReactElement, useEffect, useRef } from 'react';
import type { AssetPath } from '../../core/page/snapshot';

/** A canvas, because Chromium keeps some 200 MB of the `<img>`s that have scrolled by, and this frees its own. */
export function Thumbnail({ picture }: { picture: AssetPath }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current!;
    const controller = new AbortController();
    // A design whose thumbnail is missing is still a design, so its card stays, blank.
    draw(canvas, picture, controller.signal).catch(() => {});
    return () => {
      controller.abort();
      canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(null);
    };
  }, [picture]);
  return <canvas ref={ref} width={0} height={0} />;
}

async function draw(canvas: HTMLCanvasElement, picture: AssetPath, signal: AbortSignal): Promise<void> {
  const bitmap = await createImageBitmap(await (await fetch(picture, { signal })).blob());
  if (!signal.aborted) {
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  }
  bitmap.close();
}
