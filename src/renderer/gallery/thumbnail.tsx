import { type ReactElement, useEffect, useRef } from 'react';
import type { AssetPath } from '../../core/page/snapshot';
import { decodePicture } from '../controls/decode-picture';

/**
 * A canvas, because Chromium keeps some 200 MB of the `<img>`s that have scrolled by, and this frees its own. It holds
 * exactly the pixels that are shown, so no frame has to scale it.
 */
export function Thumbnail({ picture, width }: { picture: AssetPath; width: number }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const controller = new AbortController();
    // A design whose thumbnail is missing is still a design, so its card stays, blank.
    draw(ref.current!, picture, width, controller.signal).catch(() => {});
    return () => controller.abort();
  }, [picture, width]);
  useEffect(() => {
    const context = ref.current!.getContext('bitmaprenderer')!;
    return () => context.transferFromImageBitmap(null);
  }, []);
  return <canvas ref={ref} width={0} height={0} style={{ width }} />;
}

async function draw(canvas: HTMLCanvasElement, picture: AssetPath, width: number, signal: AbortSignal): Promise<void> {
  const bitmap = await decodePicture(picture, Math.round(width * devicePixelRatio), signal);
  if (!signal.aborted) {
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  }
  bitmap.close();
}
