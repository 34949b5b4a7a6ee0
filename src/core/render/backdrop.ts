import { area, intersection } from '../page/box';
import { lineageOf, nodeAt, styleAt, visibleChildren } from '../page/nodes';
import type { ElementNode, NodeId, Page, Rgba } from '../page/page';

const WHITE: Rgba = [255, 255, 255, 1];

export const lightnessOf = ([red, green, blue]: Rgba): number => (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
export const distanceOf = (a: Rgba, b: Rgba): number =>
  Math.max(...[0, 1, 2].map((channel) => Math.abs(a[channel]! - b[channel]!)));
export const cssOf = ([red, green, blue, alpha]: Rgba): string =>
  `rgb(${red} ${green} ${blue}${alpha < 1 ? ` / ${alpha}` : ''})`;

const over = (top: Rgba, under: Rgba): Rgba => {
  const mix = (channel: number): number => Math.round(top[channel]! * top[3] + under[channel]! * (1 - top[3]));
  return [mix(0), mix(1), mix(2), 1];
};

function paintedOver(page: Page, element: ElementNode, under: Rgba): Rgba {
  const style = styleAt(page, element.id);
  let color = over(style.backgroundColor, under);
  if (element.graphic && !element.graphic.cutOut) color = element.graphic.color;
  const stops = [...style.backgroundImage.matchAll(/rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)/g)];
  const stop = stops[stops.length >> 1];
  return stop ? over([Number(stop[1]), Number(stop[2]), Number(stop[3]), Number(stop[4] ?? 1)], color) : color;
}

/** About the colour that lies behind what an element holds: its ancestors' backgrounds, and any layer spread under it. */
export function backdropOf(page: Page, id: NodeId): Rgba {
  const { box } = nodeAt(page, id);
  const lineage = lineageOf(page, id);
  return lineage.reduceRight((under, element, depth) => {
    const layers =
      depth && element.children.length < 12
        ? visibleChildren(page, element).filter(
            (child): child is ElementNode =>
              child.kind === 'element' &&
              child !== lineage[depth - 1] &&
              styleAt(page, child.id).position === 'absolute' &&
              area(intersection(child.box, box)) > 0.9 * area(box),
          )
        : [];
    return [element, ...layers].reduce((color, layer) => paintedOver(page, layer, color), under);
  }, WHITE);
}
