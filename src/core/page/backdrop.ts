import { blend, WHITE } from '../brand/contrast';
import { bottom, centerY, contains } from './box';
import { elementsIn, hasBackground, holds, isPositioned, lineageOf, nodeAt, styleAt } from './nodes';
import type { ElementNode, NodeId, Page, Rgba } from './page';

export const lightnessOf = ([red, green, blue]: Rgba): number => (0.299 * red + 0.587 * green + 0.114 * blue) / 255;

function paintedOver(page: Page, element: ElementNode, under: Rgba, along: number): Rgba {
  const style = styleAt(page, element.id);
  let color = blend(style.backgroundColor, under);
  if (element.graphic && !element.graphic.cutOut) color = element.graphic.color;
  const stops = [...style.backgroundImage.matchAll(/rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)/g)];
  const stop = stops[Math.ceil(along * (stops.length - 1))];
  return stop ? blend([Number(stop[1]), Number(stop[2]), Number(stop[3]), Number(stop[4] ?? 1)], color) : color;
}

const STRIP_HEIGHT = 1000; // Pixels.
const painters = new WeakMap<Page, ElementNode[][]>();

/** The wide elements that paint something at a height, or near it. */
function paintersAt(page: Page, y: number): ElementNode[] {
  const stripOf = (height: number): number => Math.max(0, Math.floor(height / STRIP_HEIGHT));
  if (!painters.has(page)) {
    const strips: ElementNode[][] = [];
    for (const element of elementsIn(page, [page.body])) {
      const { box, id, graphic } = element;
      if (box.width < 200 || !(hasBackground(styleAt(page, id)) || graphic?.cutOut === false)) continue;
      for (let at = stripOf(box.y); at <= stripOf(bottom(box)); at++) (strips[at] ??= []).push(element);
    }
    painters.set(page, strips);
  }
  return painters.get(page)![stripOf(y)] ?? [];
}

/**
 * About the colour that lies behind what an element holds: its ancestors' backgrounds, and any layer that it floats over
 * or that is spread under it. A gradient is read at `along`, from 0 to 1.
 */
export function backdropOf(page: Page, id: NodeId, along = 0.5): Rgba {
  const node = nodeAt(page, id);
  const lineage = lineageOf(page, id).reverse();
  const floating = lineage.findIndex(
    (element) => isPositioned(styleAt(page, element.id)) && element.box.height < page.viewportHeight / 2,
  );
  const layers = paintersAt(page, centerY(node.box)).filter(
    (layer) =>
      !holds(layer, id) &&
      !holds(node, layer.id) &&
      layer.visibility === node.visibility &&
      contains(layer.box, node.box, 4) &&
      (floating >= 0 || isPositioned(styleAt(page, layer.id))),
  );
  // A layer that is spread under its siblings is painted straight after their parent, wherever it is in the markup.
  const paintOrder = (element: ElementNode): number =>
    !holds(element, id) && isPositioned(styleAt(page, element.id)) ? element.parent + 0.5 : element.id;
  const above = floating < 0 ? [] : lineage.splice(floating);
  return [...[...lineage, ...layers].sort((a, b) => paintOrder(a) - paintOrder(b)), ...above].reduce(
    (color, layer) => paintedOver(page, layer, color, along),
    WHITE,
  );
}

/** Whether white lettering suits a colour better than black. */
export const isDark = (color: Rgba): boolean => lightnessOf(color) < 0.65;
