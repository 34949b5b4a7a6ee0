// What the keypad's cuts sever, against the paper's greedy method and nine equal rectangles on the same screens.
import { sum } from '../src/core/collections';
import { bestCuts } from '../src/core/keypad/best-cuts';
import { cutPage } from '../src/core/keypad/cut-page';
import { greedyCuts } from '../src/core/keypad/greedy-cuts';
import { area, contains, intersection } from '../src/core/page/box';
import { withFrozenPage } from '../src/main/browser/frozen-page';
import { readScan } from '../src/main/keypad/read-scan';
import { median, medianTime, printTable } from './support';
import { benchInMain } from './support/main';
import { capturePages } from './support/pages';

const SLACK_PX = 2;

function equalCuts({ box }) {
  const thirds = (axis, start, length, inner) => {
    const second = { axis, at: start + Math.round((2 * length) / 3), larger: 0, sides: [inner, inner] };
    return { axis, at: start + Math.round(length / 3), larger: 1, sides: [inner, second] };
  };
  return thirds('y', box.y, box.height, thirds('x', box.x, box.width, null));
}

/** Runs in the page: each word's real box, with the place of its text node in document order. */
function measureWords() {
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  const range = new Range();
  const words = [];
  for (let id = 1, node; (node = walker.nextNode()); id++) {
    for (const word of node instanceof Text ? node.data.matchAll(/[\p{L}\p{N}]\S*/gu) : []) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      for (const { x, y, width, height } of range.getClientRects()) words.push({ id, x, y, width, height });
    }
  }
  return words;
}

async function wordsAndPictures(context, { html, page }) {
  const { result } = await withFrozenPage(context, html, {}, (tab) =>
    tab.send('Runtime.evaluate', { expression: `(${measureWords})()`, returnByValue: true }),
  );
  const words = result.value.filter(({ id }) => page.nodes[id].visibility === 'shown');
  const pictures = page.nodes.filter(
    ({ tag, visibility, box }) =>
      /^(img|svg)$/.test(tag) && visibility === 'shown' && Math.min(box.width, box.height) >= 8,
  );
  const seen = [...words.map((word) => intersection(word, page.nodes[word.id].box)), ...pictures.map(({ box }) => box)];
  return seen.map((box) => intersection(box, { x: 0, y: 0, width: page.width, height: page.height })).filter(area);
}

benchInMain(async (context) => {
  const pages = [];
  for (const snapshot of await capturePages(context, { screenshot: true })) {
    const [scan, things] = [await readScan(context, snapshot), await wordsAndPictures(context, snapshot)];
    pages.push({ page: snapshot.page, scan, things });
  }
  const rows = [];
  for (const [method, cuts] of Object.entries({ equal: equalCuts, greedy: greedyCuts, ours: bestCuts })) {
    const total = { severed: 0, screens: 0, regions: 0, oversize: 0 };
    const times = [];
    for (const { page, scan, things } of pages) {
      const { screens, width } = cutPage(page, scan, cuts);
      times.push(await medianTime(() => cutPage(page, scan, cuts)));
      const regions = screens.flatMap((screen) => screen.regions);
      total.severed += things.filter((thing) => !regions.some((region) => contains(region, thing, SLACK_PX))).length;
      total.screens += screens.length;
      total.regions += regions.length;
      const hasContent = (region) => things.some((thing) => area(intersection(thing, region)) > 0);
      total.oversize += sum(
        screens,
        ({ height, regions }) =>
          regions.filter((region) => area(region) > (width * height) / 2 && hasContent(region)).length,
      );
    }
    rows.push({
      method,
      'words and pictures severed': total.severed,
      'regions a screen': total.regions / total.screens,
      'regions over half a screen': total.oversize,
      'median ms a page': median(times),
      'slowest ms': Math.max(...times),
    });
  }
  console.log(`${pages.length} pages, ${sum(pages, ({ things }) => things.length)} words and pictures\n`);
  printTable(rows);
});
