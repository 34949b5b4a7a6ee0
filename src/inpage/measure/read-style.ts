import type { Rgba, Sides, Style } from '../../core/page/page';

const colors = new Map<string, Rgba>();
let painter: OffscreenCanvasRenderingContext2D | undefined;

/** Any CSS colour as sRGB. Painting it covers `oklch()`, `color()` and whatever comes next. */
export function readColor(css: string): Rgba {
  let color = colors.get(css);
  if (color) return color;
  const legacy = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(css);
  if (legacy) {
    color = [Number(legacy[1]), Number(legacy[2]), Number(legacy[3]), Number(legacy[4] ?? 1)];
  } else {
    painter ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    painter.clearRect(0, 0, 1, 1);
    painter.fillStyle = css;
    painter.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = painter.getImageData(0, 0, 1, 1).data;
    color = [red, green, blue, Math.round(alpha / 2.55) / 100];
  }
  colors.set(css, color);
  return color;
}

const pixels = (length: string): number => Math.round(parseFloat(length) * 100) / 100 || 0;

function sides(shorthand: string): Sides {
  const [top = 0, right = top, bottom = top, left = right] = shorthand.split(' ').map(pixels);
  return [top, right, bottom, left];
}

export function readStyle(css: CSSStyleDeclaration): Style {
  const fontSize = parseFloat(css.fontSize);
  const borderWidth = sides(css.borderWidth);
  const borderColors = ['borderTopColor', 'borderRightColor', 'borderBottomColor', 'borderLeftColor'] as const;
  const decoration = css.textDecorationLine;
  return {
    display: css.display,
    position: css.position,
    float: css.float,
    flexDirection: css.flexDirection,
    color: readColor(css.color),
    backgroundColor: readColor(css.backgroundColor),
    backgroundImage: css.backgroundImage.replaceAll(location.origin, ''),
    backgroundSize: css.backgroundSize,
    fontFamily: css.fontFamily,
    fontSize,
    fontWeight: Number(css.fontWeight),
    italic: css.fontStyle !== 'normal',
    underline: decoration.includes('underline'),
    struck: decoration.includes('line-through'),
    lineHeight: pixels(css.lineHeight) || Math.round(fontSize * 1.2),
    letterSpacing: pixels(css.letterSpacing),
    textTransform: css.textTransform,
    textAlign: css.textAlign,
    whiteSpace: css.whiteSpace,
    margin: sides(css.margin),
    padding: sides(css.padding),
    borderWidth,
    borderColor: readColor(css[borderColors[borderWidth.findIndex(Boolean)] ?? 'borderTopColor']),
    borderRadius: css.borderRadius,
    boxShadow: css.boxShadow,
  };
}
