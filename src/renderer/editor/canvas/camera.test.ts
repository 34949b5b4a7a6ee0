import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOME, panned, showing, toCanvas, toPage, wholePage, zoomed } from './camera';

const pane = { frame: { x: 400, y: 0, width: 400, height: 700 }, page: { width: 1280, height: 20_000 } };
const sheet = (camera) => toCanvas(pane, camera, { x: 0, y: 0, ...pane.page });

test('zooming in keeps what is under the pointer there', async () => {
  const anchors = fc.record({ x: fc.integer({ min: 420, max: 780 }), y: fc.integer({ min: 20, max: 680 }) });
  await fc.assert(
    fc.property(anchors, fc.double({ min: 1, max: 8, noNaN: true }), (anchor, factor) => {
      const from = { ...HOME, y: 5000 };
      const [before, after] = [toPage(pane, from, anchor), toPage(pane, zoomed(pane, from, factor, anchor), anchor)];
      expect(after.x).toBeCloseTo(before.x);
      expect(after.y).toBeCloseTo(before.y);
    }),
    { seed: 1 },
  );
});

test('no pan loses the page', () => {
  const far = sheet(panned(pane, HOME, { x: 1e6, y: 1e6 }));
  expect(far.x).toBe(sheet(HOME).x);
  expect(far.y + far.height).toBeCloseTo(350);
});

test('the whole of a long page fits', () => {
  expect(sheet(wholePage(pane)).height).toBeLessThan(700);
});

test('the camera moves only for a box that is out of sight', () => {
  expect(showing(pane, HOME, { x: 0, y: 100, width: 500, height: 200 })).toBe(HOME);
  const box = { x: 0, y: 9000, width: 500, height: 200 };
  const { y } = toCanvas(pane, showing(pane, HOME, box), box);
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(350);
});
