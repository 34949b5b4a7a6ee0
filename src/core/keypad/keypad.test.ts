import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../collections';
import { area, contains, intersection } from '../page/box';
import { at, drawPage } from '../page/testing';
import { alignCuts } from './align-cuts';
import { bestCuts } from './best-cuts';
import { press, START, zoneAt } from './browse';
import { cutPage, surfaceOf } from './cut-page';
import { keyedRegions } from './cuts';
import { greedyCuts } from './greedy-cuts';
import { inkOf } from './ink';
import { keypadView } from './keypad-view';
import { passagesOf } from './passages';
import { entropyOf, patchesOf } from './patches';
import { scanEntropy } from './refinements';

const BLANK = { width: 1, height: 1, brightness: Uint8Array.of(255) };
const SCREEN = at(0, 0, 1280, 800);
const picture = (...box) => ({ tag: 'img', box: at(...box) });
const severed = (pictures, { screens }) =>
  pictures.filter(({ box }) => !screens.some(({ regions }) => regions.some((region) => contains(region, box))));
const GRID = [20, 440, 860].flatMap((x) => [12, 276, 540].map((y) => picture(x, y, 400, 248)));

test('a nested pixel belongs to the deepest element', () => {
  const page = drawPage([{ tag: 'div', box: at(0, 0, 640, 800), children: [picture(0, 0, 640, 400)] }]);
  // The body has a half, and the div and its picture a quarter each.
  expect(entropyOf(patchesOf(page, SCREEN), SCREEN)).toBeCloseTo(1.5);
});

test('a scan line is quiet over one colour and busy over stripes', () => {
  const brightness = Uint8Array.from({ length: 128 }, (_, index) => (index < 64 ? 255 : (index % 4) * 80));
  const scan = { width: 64, height: 2, brightness };
  expect([0, 1].map((y) => scanEntropy(scan, at(0, 0, 64, 2), 'y', y))).toEqual([0, 1]);
});

describe.each([
  ['the greedy method', greedyCuts],
  ['the best set of cuts', bestCuts],
])('%s', (_, method) => {
  test('gives each cell of a grid the key in its place', () => {
    const { regions } = cutPage(drawPage(GRID), BLANK, method).screens[0];
    const keys = GRID.map(({ box }) => regions.find((region) => contains(region, box))?.key);
    expect(keys).toEqual([1, 4, 7, 2, 5, 8, 3, 6, 9]);
  });

  test('leaves an empty screen whole', () => {
    expect(cutPage(drawPage([]), BLANK, method).screens[0].regions).toEqual([{ key: 5, ...SCREEN }]);
  });

  test('makes no cut that gains under 40% of its parent', () => {
    const page = drawPage([picture(0, 0, 640, 800), picture(640, 0, 640, 800), picture(700, 40, 40, 40)]);
    expect(cutPage(page, BLANK, method).screens[0].regions.map(({ width }) => width)).toEqual([640, 640]);
  });
});

test("the best set spares a banner that the greedy first cut goes through (the paper's Figure 7B)", () => {
  const columns = [0, 432, 864].map((x) => picture(x, 100, 416, 700));
  const pictures = [picture(0, 0, 1280, 92), ...columns];
  expect(severed(pictures, cutPage(drawPage(pictures), BLANK, greedyCuts))).toEqual([pictures[0]]);
  expect(severed(pictures, cutPage(drawPage(pictures), BLANK))).toEqual([]);
});

test('cuts that nearly line up are joined, unless that would sever something', () => {
  const level = (at) => ({ axis: 'y', at, larger: 0, sides: [null, null] });
  const cuts = { axis: 'x', at: 640, larger: 0, sides: [level(400), level(430)] };
  const aligned = (pictures) => {
    const page = drawPage(pictures);
    return alignCuts(surfaceOf(page, BLANK, inkOf(page), SCREEN), cuts).sides.map(({ at }) => at);
  };
  expect(aligned([picture(700, 100, 100, 320)])).toEqual([430, 430]);
  expect(aligned([picture(700, 100, 100, 320), picture(100, 410, 100, 100)])).toEqual([400, 430]);
});

test('after a skipped cut, a region takes the key where it lies', () => {
  const regions = keyedRegions(SCREEN, { axis: 'y', at: 200, larger: 1, sides: [null, null] });
  expect(regions.map(({ key }) => key)).toEqual([2, 5]);
});

test('a long page is parted into screens between its pictures', () => {
  const pictures = [0, 1, 2, 3, 4].map((row) => picture(100, row * 700 + 20, 500, 660));
  const layout = cutPage(drawPage(pictures, { height: 3500 }), BLANK);
  expect(layout.screens).toHaveLength(5);
  expect(severed(pictures, layout)).toEqual([]);
});

test('on any page the regions cover it once, each with its own key, and none with content is over half a screen', async () => {
  const size = (max) => fc.integer({ min: 10, max });
  const boxes = fc.array(fc.tuple(fc.nat(1200), fc.nat(1800), size(900), size(700)), { maxLength: 25 });
  await fc.assert(
    fc.property(boxes, fc.integer({ min: 300, max: 2500 }), (placed, height) => {
      const pictures = placed.map((box) => picture(...box));
      const { screens } = cutPage(drawPage(pictures, { height }), BLANK);
      expect(sum(screens, (screen) => screen.height)).toBe(height);
      for (const { regions, ...screen } of screens) {
        const whole = { ...screen, x: 0, width: 1280 };
        expect(sum(regions, area)).toBe(area(whole));
        expect(new Set(regions.map(({ key }) => key)).size).toBe(regions.length);
        for (const region of regions) {
          expect(contains(whole, region) && region.key >= 1 && region.key <= 9).toBe(true);
          const hasContent = pictures.some(({ box }) => area(intersection(box, region)) > 0);
          if (hasContent) expect(area(region)).toBeLessThanOrEqual(area(whole) / 2);
        }
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a passage keeps its links, but for those that would run a script', () => {
  const link = (x, href, text) => ({
    tag: 'a',
    box: at(x, 0, 40, 18),
    style: { display: 'inline' },
    attributes: { href },
    children: [text],
  });
  const links = [link(0, '#hours', 'Hours'), link(60, 'javascript:go()', 'Go')];
  const [{ runs }] = passagesOf(
    drawPage([{ tag: 'p', box: at(0, 0, 200, 18), children: links }]),
    'https://a.example/',
  );
  expect(runs).toEqual([{ text: 'Hours', href: 'https://a.example/#hours' }, { text: ' ' }, { text: 'Go' }]);
});

test('keys zoom to a region and its text, and 0 comes back', () => {
  const cells = GRID.map(({ box }, index) => ({ tag: 'p', box, children: [`Cell ${index}`] }));
  const page = drawPage(cells);
  const view = keypadView({ page, metadata: {}, tiles: [], url: '', device: 'desktop' }, BLANK, cutPage(page, BLANK));
  const zoomed = press(view, START, '3');
  expect(zoneAt(view, zoomed).passages.map((index) => view.passages[index].runs[0].text)).toEqual(['Cell 6']);
  expect(press(view, zoomed, 'x')).toBe(zoomed);
  expect(press(view, zoomed, '0')).toEqual(START);
});
