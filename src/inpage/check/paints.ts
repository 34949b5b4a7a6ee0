import { type Box, intersection } from '../../core/page/box';
import type { Rgba } from '../../core/page/page';
import { readColor } from '../measure/read-style';
import { type Depth, layerOf } from './paint-order';
import { type Block, chainOf, type Survey } from './survey';
import { loadSwatch } from './swatch';

export interface Point {
  x: number;
  y: number;
}

/** Something drawn that is not text: a box's background, a picture, or a pseudo-element's overlay. */
export interface Paint {
  block: Block;
  /** The part that shows. */
  box: Box;
  depth: Depth;
  opacity: number;
  hasPicture: boolean;
  /** Its shape or pixels are not known: a drawing, a player, a clip path. */
  uncertain: boolean;
  /** Resolves to its colours at a point, from the bottom up. Only paints that meet text are ever loaded. */
  load(): Promise<(point: Point) => Rgba[]>;
}

type Film = (point: Point) => Rgba | undefined;

const WHOLE_CANVAS: Box = { x: -1e5, y: -1e5, width: 2e6, height: 2e6 };
const CSS_COLOR = /(?:rgba?|oklch|oklab|lab|lch|color)\([^)]*\)/g;
const LIST_ITEM = /(?:"(?:[^"\\]|\\.)*"|\((?:"(?:[^"\\]|\\.)*"|\([^()]*\)|[^()"])*\)|[^,("])+/g;

export function findPaints({ blocks }: Survey): Paint[] {
  const paints: Paint[] = [];
  for (const block of blocks.values()) {
    const { element, css, box } = block;
    const own = paintOf(block, css, box, block.layer.depth, block.opacity);
    // The root's background fills the canvas, and so does the body's when the root has none.
    const fillsCanvas = !block.parent || (element === document.body && !paints.length);
    if (own) paints.push(fillsCanvas ? { ...own, box: WHOLE_CANVAS, depth: [] } : own);
    if (box.width < 24 || box.height < 16 || css.display === 'inline') continue;
    for (const pseudo of ['::before', '::after']) {
      const overlay = overlayOf(block, pseudo);
      if (overlay) paints.push(overlay);
    }
  }
  return paints;
}

export function overlayOf(block: Block, pseudo: string): Paint | undefined {
  const css = getComputedStyle(block.element, pseudo);
  if (css.content === 'none' || css.display === 'none' || !/absolute|fixed/.test(css.position)) return undefined;
  const frame = chainOf(block).find((outer) => outer.css.position !== 'static')?.box ?? { x: 0, y: 0 };
  const { a, d, e, f } = new DOMMatrix(css.transform);
  const box = {
    x: frame.x + parseFloat(css.left) + parseFloat(css.marginLeft) + e,
    y: frame.y + parseFloat(css.top) + parseFloat(css.marginTop) + f,
    width: parseFloat(css.width) * Math.abs(a),
    height: parseFloat(css.height) * Math.abs(d),
  };
  const shown = block.css.overflow === 'visible' ? box : intersection(box, block.box);
  const order = block.layer.order + (pseudo === '::after' ? block.element.querySelectorAll('*').length : 0) + 0.5;
  return paintOf(block, css, shown, layerOf(css, block.layer, order).depth, block.opacity * Number(css.opacity));
}

function paintOf(block: Block, css: CSSStyleDeclaration, box: Box, depth: Depth, opacity: number): Paint | undefined {
  const { element } = block;
  const color = readColor(css.backgroundColor);
  const images = css.backgroundImage;
  const isImage = element instanceof HTMLImageElement;
  const isDrawing = element.matches('svg,video,canvas,iframe');
  if ((!color[3] && images === 'none' && !isImage && !isDrawing) || css.backgroundClip === 'text') return undefined;

  const load: Paint['load'] = async () => {
    const films: (Film | undefined)[] = [() => color];
    const item = (list: string, index: number): string => {
      const items = list.match(LIST_ITEM)!;
      return items[index % items.length]!.trim();
    };
    for (let index = images.match(LIST_ITEM)!.length - 1; index >= 0; index--) {
      const repeats = item(css.backgroundRepeat, index) !== 'no-repeat';
      const [size, position] = [item(css.backgroundSize, index), item(css.backgroundPosition, index)];
      films.push(await filmOf(item(images, index), box, size, position, repeats));
    }
    if (isImage) {
      const size = { cover: 'cover', fill: '100% 100%', none: 'auto' }[css.objectFit] ?? 'contain';
      films.push(await filmOf(`url("${element.src}")`, box, size, css.objectPosition, false));
    }
    // A wide inset shadow is a tint over the whole background.
    const tint = /^(.*?\)) 0px 0px 0px \d{3,}[\d.]*px inset$/.exec(css.boxShadow)?.[1];
    if (tint) films.push(() => readColor(tint));
    const brightness = Number(/brightness\(([\d.]+)\)/.exec(css.filter)?.[1] ?? 1);
    if (brightness < 1) films.push(() => [0, 0, 0, 1 - brightness]);
    return (point) => films.map((film) => film?.(point)).filter((found) => !!found);
  };
  const uncertain = isDrawing || css.clipPath !== 'none' || css.maskImage !== 'none' || css.mixBlendMode !== 'normal';
  const hasPicture = isImage || images.includes('url(');
  return { block, box: intersection(box, block.clip), depth, opacity, hasPicture, uncertain, load };
}

async function filmOf(
  image: string,
  frame: Box,
  size: string,
  position: string,
  repeats: boolean,
): Promise<Film | undefined> {
  if (image === 'none') return undefined;
  const url = /^url\("(.*)"\)$/s.exec(image)?.[1]?.replace(/\\(.)/g, '$1');
  const swatch = url ? await loadSwatch(url) : { ...frame, colorAt: gradientOf(image) };
  if (!swatch) return undefined;
  const [width, height] = tileSize(size, swatch, frame);
  const [across = '50%', down = '50%'] = position.match(/calc\([^)]*\)|\S+/g) ?? [];
  const [left, top] = [lengthOf(across, frame.width - width), lengthOf(down, frame.height - height)];
  return ({ x, y }) => {
    const [u, v] = [(x - frame.x - left) / width, (y - frame.y - top) / height];
    const isInside = u >= 0 && u <= 1 && v >= 0 && v <= 1;
    return isInside || (repeats && Number.isFinite(u + v))
      ? swatch.colorAt(u - Math.floor(u), v - Math.floor(v))
      : undefined;
  };
}

/** A gradient counts as the mean of its stops. */
function gradientOf(image: string): () => Rgba {
  const stops = (image.match(CSS_COLOR) ?? []).map(readColor);
  const alpha = stops.reduce((sum, stop) => sum + stop[3], 0);
  const mean = (channel: 0 | 1 | 2): number =>
    stops.reduce((sum, stop) => sum + stop[channel] * stop[3], 0) / (alpha || 1);
  const color: Rgba = [mean(0), mean(1), mean(2), alpha / (stops.length || 1)];
  return () => color;
}

function tileSize(size: string, natural: { width: number; height: number }, frame: Box): [number, number] {
  if (size === 'cover' || size === 'contain') {
    const scale = Math[size === 'cover' ? 'max' : 'min'](frame.width / natural.width, frame.height / natural.height);
    return [natural.width * scale, natural.height * scale];
  }
  const [across = 'auto', down = 'auto'] = size.match(/calc\([^)]*\)|\S+/g) ?? [];
  const [width, height] = [lengthOf(across, frame.width), lengthOf(down, frame.height)];
  const ratio = natural.width / natural.height;
  return [width || height * ratio || natural.width, height || width / ratio || natural.height];
}

/** A computed length, percentage or their sum. `auto` is zero. */
function lengthOf(value: string, whole: number): number {
  const terms = [...value.replace(/- /g, '-').matchAll(/(-?[\d.]+)(%|px)/g)];
  return terms.reduce((sum, [, amount, unit]) => sum + Number(amount) * (unit === '%' ? whole / 100 : 1), 0);
}
