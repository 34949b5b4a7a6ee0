import type { Graphic, Rgba } from '../../core/page/page';
import { readColor } from './read-style';

const SAMPLE_SIZE = 24;
const GLYPH_SIZE = 96;
const GREY: Rgba = [128, 128, 128, 1];
const SVG_PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'opacity',
  'fill-opacity',
  'stroke-opacity',
  'stop-color',
  'display',
];
const PRIVATE_USE = /^\p{Co}$/u;
const ICON_FONT = /awesome|icon|symbols/i;

type Look = Pick<Graphic, 'monochrome' | 'cutOut' | 'flat' | 'color'>;

function lookOf(image: HTMLImageElement): Look {
  const context = new OffscreenCanvas(SAMPLE_SIZE, SAMPLE_SIZE).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const { data } = context.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const inked: number[] = [];
  for (let at = 0; at < data.length; at += 4) if (data[at + 3]! > 64) inked.push(at);
  const mean = (channel: number): number =>
    Math.round(inked.reduce((sum, at) => sum + data[at + channel]!, 0) / (inked.length || 1));
  const color: Rgba = [mean(0), mean(1), mean(2), 1];
  const cutOut = inked.length < 0.92 * SAMPLE_SIZE ** 2;
  const isMean = (at: number): boolean =>
    [0, 1, 2].every((channel) => Math.abs(data[at + channel]! - color[channel]!) < 24);
  const tones = Map.groupBy(inked, (at) => [0, 1, 2].map((channel) => data[at + channel]! >> 3).join());
  const flat = [...tones.values()].some(({ length }) => length > 0.3 * inked.length);
  return { color, cutOut, flat, monochrome: cutOut && inked.every(isMean) };
}

function fromImage(image: HTMLImageElement, source: Graphic['source']): Graphic | undefined {
  const url = image.src.replace(location.origin, '');
  if (!image.naturalWidth || !/^(\/|data:)/.test(url)) return undefined;
  // A JPEG has nothing see-through, and decoding a large one is the slowest step of measuring.
  const look =
    source === 'image' && /\.jpe?g$/.test(url) ? { monochrome: false, cutOut: false, color: GREY } : lookOf(image);
  return { url, source, width: image.naturalWidth, height: image.naturalHeight, ...look };
}

/** An inline SVG as a file: what it took from the page's CSS is written on its shapes. */
function fromSvg(svg: SVGSVGElement): Graphic | undefined {
  const { width, height } = svg.getBoundingClientRect();
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  const paints = new Set<string>();
  [svg, ...svg.querySelectorAll('*')].forEach((shape, index) => {
    const css = getComputedStyle(shape);
    const twin = copies[index]!;
    twin.removeAttribute('class');
    if (shape.closest('symbol,defs') && shape.localName !== 'stop') return;
    twin.setAttribute('style', SVG_PAINT.map((name) => `${name}:${css.getPropertyValue(name)}`).join(';'));
    if (shape instanceof SVGGeometryElement || shape.matches('use,text')) paints.add(css.fill).add(css.stroke);
  });
  for (const use of svg.querySelectorAll('use')) {
    const shared = document.getElementById(use.href.baseVal.slice(1));
    if (shared && !svg.contains(shared)) {
      copy.appendChild(document.createElementNS(svg.namespaceURI, 'defs')).append(shared.cloneNode(true));
    }
  }
  paints.delete('none');
  if (!paints.size) return undefined;
  if (!copy.hasAttribute('viewBox')) copy.setAttribute('viewBox', `0 0 ${width} ${height}`);
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  copy.style.color = getComputedStyle(svg).color;
  const [paint = ''] = paints;
  const isColor = !paint.startsWith('url');
  return {
    url: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`,
    source: 'svg',
    width,
    height,
    monochrome: paints.size === 1 && isColor,
    cutOut: true,
    color: isColor ? readColor(paint) : GREY,
  };
}

const glyphUrls = new Map<string, string>();

function fromGlyph(glyph: string, css: CSSStyleDeclaration): Graphic {
  const font = `${css.fontWeight} ${GLYPH_SIZE * 0.8}px ${css.fontFamily}`;
  let url = glyphUrls.get(font + glyph);
  if (!url) {
    const canvas = Object.assign(document.createElement('canvas'), { width: GLYPH_SIZE, height: GLYPH_SIZE });
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.font = font;
    const ink = context.measureText(glyph);
    const x = (GLYPH_SIZE + ink.actualBoundingBoxLeft - ink.actualBoundingBoxRight) / 2;
    context.fillText(glyph, x, (GLYPH_SIZE + ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
    glyphUrls.set(font + glyph, (url = canvas.toDataURL()));
  }
  const color = readColor(css.color);
  return { url, source: 'glyph', width: GLYPH_SIZE, height: GLYPH_SIZE, monochrome: true, cutOut: true, color };
}

/** The glyph of an icon font: the element's own text (a private character or a ligature), or a pseudo-element's. */
function glyphOf(element: Element, css: CSSStyleDeclaration): Graphic | undefined {
  const text = element.childElementCount ? '' : element.textContent.trim();
  const isLigature = /^[a-z_\d]+$/.test(text) && ICON_FONT.test(css.fontFamily.split(',')[0]!);
  if (isLigature || PRIVATE_USE.test(text)) return fromGlyph(text, css);
  for (const pseudo of ['::before', '::after']) {
    const pseudoCss = getComputedStyle(element, pseudo);
    const glyph = /^"(.)"/u.exec(pseudoCss.content)?.[1];
    if (glyph && (PRIVATE_USE.test(glyph) || ICON_FONT.test(pseudoCss.fontFamily.split(',')[0]!))) {
      return fromGlyph(glyph, pseudoCss);
    }
  }
  return undefined;
}

async function fromBackground(url: string): Promise<Graphic | undefined> {
  const image = new Image();
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle, src: url }));
  return fromImage(image, 'background');
}

/** What an element shows as a picture. An element with visible text can only show a background. */
export function readGraphic(element: Element, hasText: boolean): Graphic | Promise<Graphic | undefined> | undefined {
  if (element instanceof HTMLImageElement) return fromImage(element, 'image');
  if (element instanceof SVGSVGElement) return fromSvg(element);
  const css = getComputedStyle(element);
  const glyph =
    hasText && (element.childElementCount || element.textContent.trim().includes(' '))
      ? undefined
      : glyphOf(element, css);
  if (
    glyph &&
    (!hasText ||
      getComputedStyle(element, '::before').content + getComputedStyle(element, '::after').content === 'nonenone')
  )
    return glyph;
  const url = /url\("((?:[^"\\]|\\.)+)"\)/.exec(css.backgroundImage)?.[1];
  return url ? fromBackground(url.replace(/\\(.)/g, '$1')) : undefined;
}
