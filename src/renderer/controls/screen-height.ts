export const SCREEN_HEIGHT = '--screen-height';

// Only in a value: after a space or an unescaped sign, which leaves out class names and data URLs.
const VIEWPORT_HEIGHTS = /(?<=(?<!\\)[\s:,(*])(-?\d*\.?\d+)[sdl]?vh\b/gi;

/**
 * A scaled-down frame is several screens tall, and a hero of `100vh` would grow to fill it. So `vh` is tied to a
 * variable that holds a real screen's height.
 */
export const withScreenHeight = (css: string): string =>
  css.replace(VIEWPORT_HEIGHTS, `calc($1 * var(${SCREEN_HEIGHT}) / 100)`);
