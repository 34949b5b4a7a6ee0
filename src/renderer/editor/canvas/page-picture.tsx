import type Konva from 'konva';
import { useEffect, useState, type ReactElement } from 'react';
import { Shape } from 'react-konva';
import { bottom, overlapY } from '../../../core/page/box';
import type { Tile } from '../../../core/page/snapshot';
import { toCanvas, type Camera, type Pane } from './camera';
import { bitmapOf } from './tile-bitmaps';

/** Sharper tiles are decoded once the zoom has rested this long. */
const REST_MS = 120;

interface PagePictureProps {
  name: string;
  tiles: Tile[];
  pane: Pane;
  camera: Camera;
}

/** A page's screenshot. Only the tiles in sight are decoded and drawn. */
export function PagePicture({ name, tiles, pane, camera }: PagePictureProps): ReactElement {
  const sheet = toCanvas(pane, camera, { x: 0, y: 0, ...pane.page });
  const [restingZoom, setRestingZoom] = useState(camera.zoom);
  useEffect(() => {
    const timer = setTimeout(() => setRestingZoom(camera.zoom), REST_MS);
    return () => clearTimeout(timer);
  }, [camera.zoom]);
  const draw = (context: Konva.Context, shape: Konva.Shape): void => {
    const need = {
      width: Math.min(sheet.width * devicePixelRatio, pane.page.width),
      isPassing: camera.zoom !== restingZoom,
      onLoad: () => shape.getLayer()?.batchDraw(),
    };
    context.translate(-sheet.x, -sheet.y);
    context.strokeStyle = '#80808c55';
    context.strokeRect(sheet.x - 0.5, sheet.y - 0.5, sheet.width + 1, sheet.height + 1);
    for (const { y, height, picture } of tiles) {
      const box = toCanvas(pane, camera, { x: 0, y, width: pane.page.width, height });
      if (overlapY(box, pane.frame) < -pane.frame.height) continue;
      const bitmap = bitmapOf(picture, need);
      // Whole rows, or a seam would show between two tiles.
      const [top, foot] = [Math.round(box.y), Math.round(bottom(box))];
      if (bitmap) context.drawImage(bitmap, Math.round(box.x), top, Math.round(box.width), foot - top);
    }
  };
  return <Shape name={name} {...sheet} sceneFunc={draw} />;
}
