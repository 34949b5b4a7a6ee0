import { expect, test } from 'vitest';
import { withScreenHeight } from './screen-height';

test('viewport heights in values are tied to the screen', () => {
  expect(withScreenHeight('a{height:calc(100dvh - 2px);top: -.5vh}')).toBe(
    'a{height:calc(calc(100 * var(--screen-height) / 100) - 2px);top: calc(-.5 * var(--screen-height) / 100)}',
  );
});

test('class names and data are left alone', () => {
  const css = String.raw`.h-100vh,.h-\[50vh\],.h-\[calc\(9vh\)\],.md\:5vh{background:url(data:image/png;base64,AA/9vh+)}`;
  expect(withScreenHeight(css)).toBe(css);
});
