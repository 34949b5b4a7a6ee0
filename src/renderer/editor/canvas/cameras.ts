import { create } from 'zustand';
import { centerX, centerY, type Box } from '../../../core/page/box';
import type { Side } from '../../../core/project/edit';
import { HOME, showing, zoomed, type Camera, type Pane } from './camera';

export const SIDES = ['content', 'layout'] as const;

const GLIDE_MS = 180;

/** Apart from the editor's store, so that panning redraws nothing but the canvas. */
export const useCameras = create<{ cameras: Record<Side, Camera> }>(() => ({
  cameras: { content: HOME, layout: HOME },
}));

let panes: Record<Side, Pane> | undefined;
const glides: Record<Side, number> = { content: 0, layout: 0 };

export function setPanes(measured: Record<Side, Pane>): void {
  panes = measured;
}

export function resetCameras(cameras = { content: HOME, layout: HOME }): void {
  for (const side of SIDES) cancelAnimationFrame(glides[side]);
  useCameras.setState({ cameras });
}

function setCamera(side: Side, camera: Camera): void {
  useCameras.setState(({ cameras }) => ({ cameras: { ...cameras, [side]: camera } }));
}

type Move = (pane: Pane, camera: Camera) => Camera;

export function moveCamera(side: Side, move: Move): void {
  cancelAnimationFrame(glides[side]);
  if (panes) setCamera(side, move(panes[side], useCameras.getState().cameras[side]));
}

export function glideCamera(side: Side, move: Move): void {
  if (!panes || matchMedia('(prefers-reduced-motion: reduce)').matches) return moveCamera(side, move);
  cancelAnimationFrame(glides[side]);
  const from = useCameras.getState().cameras[side];
  const to = move(panes[side], from);
  const start = performance.now();
  const step = (): void => {
    const left = Math.max(0, 1 - (performance.now() - start) / GLIDE_MS) ** 3;
    const between = (key: keyof Camera): number => to[key] + (from[key] - to[key]) * left;
    setCamera(side, { x: between('x'), y: between('y'), zoom: between('zoom') });
    if (left > 0) glides[side] = requestAnimationFrame(step);
  };
  if (to !== from) glides[side] = requestAnimationFrame(step);
}

export const glideBoth = (move: Move): void => SIDES.forEach((side) => glideCamera(side, move));

export const reveal = (side: Side, box: Box): void => glideCamera(side, (pane, camera) => showing(pane, camera, box));

export function zoomBoth(factor: number): void {
  glideBoth((pane, camera) => zoomed(pane, camera, factor, { x: centerX(pane.frame), y: centerY(pane.frame) }));
}
