import { cssColor } from '../../brand/contrast';
import type { Style } from '../../page/page';

const pixels = (sides: readonly number[]): string => sides.map((side) => `${side}px`).join(' ');

/** A style's type and colour, as CSS. */
export function typeOf(style: Style): string {
  // Display type shrinks with the screen, since the layout's own breakpoints do not know it.
  const size =
    style.fontSize > 30
      ? `min(${style.fontSize}px,${(24 + (style.fontSize - 24) / 4).toFixed(0)}px + 2vw + ${(style.fontSize / 20).toFixed(1)}vw)`
      : `${style.fontSize}px`;
  return [
    `font-family:${style.fontFamily}`,
    `font-size:${size}`,
    `font-weight:${style.fontWeight}`,
    `font-style:${style.italic ? 'italic' : 'normal'}`,
    `line-height:${Math.min(1.8, Math.max(1.15, style.lineHeight / style.fontSize)).toFixed(2)}`,
    `letter-spacing:${style.letterSpacing}px`,
    `text-transform:${style.textTransform}`,
    `color:${cssColor(style.color)}`,
  ].join(';');
}

/** A style's paint and border, as CSS. */
export function boxOf(style: Style): string {
  const image = style.backgroundImage.includes('url(') ? 'none' : style.backgroundImage;
  return `background:${image} ${cssColor(style.backgroundColor)};border:solid ${cssColor(style.borderColor)};border-width:${pixels(style.borderWidth)};border-radius:${style.borderRadius};box-shadow:${style.boxShadow}`;
}
