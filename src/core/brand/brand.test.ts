import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, withContrast } from './contrast';
import { recoloring } from './palette';
import { recolorValue } from './recolor-css';

const blueToRed = recoloring([[13, 110, 253, 1]], [[200, 30, 30, 1]]);

test.each([
  ['color', '#0D6EFD', 'rgb(200 30 30)'],
  ['border', '1px solid rgba(13, 110, 253, 0.5)', '1px solid rgb(200 30 30 / 0.5)'],
  ['--primary', '215.75 98.36% 52.16%', '0 74% 45%'],
  ['--primary-h', '216deg', '2deg'],
  ['--primary-rgb', '13, 110, 253', '200, 30, 30'],
  ['color', 'rgb(13 110 253 / var(--opacity))', 'rgb(200 30 30 / var(--opacity))'],
])('%s: %s takes the brand colour', (property, value, expected) => {
  expect(recolorValue(property, value, blueToRed)).toBe(expected);
});

test.each([
  ['color', '#6c757d'],
  ['color', '#198754'],
  ['color', 'var(--blue)'],
  ['background', 'url(#0d6efd) no-repeat'],
  ['animation-name', 'blue'],
  ['--weight', '700'],
])('%s: %s stays', (property, value) => {
  expect(recolorValue(property, value, blueToRed)).toBe(value);
});

test('a pale tint of the accent becomes a pale tint of the brand', () => {
  const [red, green, blue] = blueToRed([231, 241, 255, 1])!;
  expect(red).toBeGreaterThan(blue);
  expect(green).toBeGreaterThan(220);
});

test('any colour can be shaded until it reads on any backdrop', async () => {
  const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.constant(1));
  const reads = fc.property(color, color, (ink, ground) => contrast(withContrast(ink, ground, 4.5), ground) >= 4.5);
  await fc.assert(reads, { seed: 1 });
});
