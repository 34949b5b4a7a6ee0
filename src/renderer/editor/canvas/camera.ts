import { bottom, centerX, centerY, right, type Box } from '../../../core/page/box';
import type { ProjectView } from '../../../core/project/document';

/**
 * `x` is how far right of the page's middle the pane's middle is, and `y` is the page row at the pane's top margin.
 * At `zoom` 1 the page fits the pane's width, so a camera means the same in a window of any size.
 */
export type Camera = ProjectView['cameras']['content'];

export interface Point {
  x: number;
  y: number;
}

/** One page's part of the canvas. */
export interface Pane {
  /** In canvas pixels. */
  frame: Box;
  page: { width: number; height: number };
}

export const HOME: Camera = { x: 0, y: 0, zoom: 1 };

/** Room for the sections' labels. */
const MARGIN = 20;
const MAX_SCALE = 4;
/** A small region is judged by what is around it. */
const MAX_FIT_SCALE = 0.6;

const widthScale = ({ frame, page }: Pane): number => Math.min(1, Math.max(1, frame.width - 2 * MARGIN) / page.width);
const innerHeight = ({ frame }: Pane): number => Math.max(1, frame.height - 2 * MARGIN);
const wholePageZoom = (pane: Pane): number => Math.min(1, innerHeight(pane) / pane.page.height / widthScale(pane));
const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const scaleOf = (pane: Pane, camera: Camera): number => widthScale(pane) * camera.zoom;

export function toCanvas(pane: Pane, camera: Camera, box: Box): Box {
  const scale = scaleOf(pane, camera);
  return {
    x: centerX(pane.frame) + (box.x - pane.page.width / 2 - camera.x) * scale,
    y: pane.frame.y + MARGIN + (box.y - camera.y) * scale,
    width: box.width * scale,
    height: box.height * scale,
  };
}

export function toPage(pane: Pane, camera: Camera, point: Point): Point {
  const scale = scaleOf(pane, camera);
  return {
    x: (point.x - centerX(pane.frame)) / scale + pane.page.width / 2 + camera.x,
    y: (point.y - pane.frame.y - MARGIN) / scale + camera.y,
  };
}

/** The page cannot be lost out of sight. Its foot may rise to the pane's middle, clear of the bars that float there. */
function bounded(pane: Pane, camera: Camera): Camera {
  const scale = scaleOf(pane, camera);
  const reach = Math.max(0, pane.page.width - (pane.frame.width - 2 * MARGIN) / scale) / 2;
  const lastRow = Math.max(0, pane.page.height - innerHeight(pane) / 2 / scale);
  return { zoom: camera.zoom, x: within(camera.x, -reach, reach), y: within(camera.y, 0, lastRow) };
}

const boundedZoom = (pane: Pane, zoom: number): number =>
  within(zoom, Math.min(0.5, wholePageZoom(pane)), MAX_SCALE / widthScale(pane));

/** By a distance in canvas pixels. */
export function panned(pane: Pane, camera: Camera, by: Point): Camera {
  const scale = scaleOf(pane, camera);
  return bounded(pane, { ...camera, x: camera.x + by.x / scale, y: camera.y + by.y / scale });
}

/** What is under `anchor` stays there. */
export function zoomed(pane: Pane, camera: Camera, factor: number, anchor: Point): Camera {
  const next = { ...camera, zoom: boundedZoom(pane, camera.zoom * factor) };
  const [before, after] = [toPage(pane, camera, anchor), toPage(pane, next, anchor)];
  return bounded(pane, { ...next, x: next.x + before.x - after.x, y: next.y + before.y - after.y });
}

export const wholePage = (pane: Pane): Camera => ({ ...HOME, zoom: wholePageZoom(pane) });

/** Moves only if the box is not well in sight. A box taller than the pane is shown from its top. */
export function showing(pane: Pane, camera: Camera, box: Box): Camera {
  const seen = toCanvas(pane, camera, box);
  const { frame } = pane;
  if (seen.width > frame.width) return fitting(pane, box);
  const isInSight =
    seen.y >= frame.y &&
    bottom(seen) <= frame.y + frame.height * 0.8 &&
    seen.x >= frame.x &&
    right(seen) <= right(frame);
  const isAllInSight = camera.y === 0 && camera.zoom <= wholePageZoom(pane);
  return isInSight || isAllInSight ? camera : centred(pane, camera.zoom, box);
}

export function fitting(pane: Pane, box: Box): Camera {
  const scale = Math.min(MAX_FIT_SCALE, (pane.frame.width - 2 * MARGIN) / box.width, innerHeight(pane) / box.height);
  return centred(pane, Math.max(1, scale / widthScale(pane)), box);
}

function centred(pane: Pane, zoom: number, box: Box): Camera {
  const rows = innerHeight(pane) / (widthScale(pane) * zoom);
  return bounded(pane, { zoom, x: centerX(box) - pane.page.width / 2, y: Math.min(box.y, centerY(box) - rows * 0.4) });
}
