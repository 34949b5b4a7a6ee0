// Desktop pages poured into each phone starter: sideways scrolling and words kept, measured on the result at 390 px.
import { sum } from '../src/core/collections';
import { textsIn } from '../src/core/page/nodes';
import { VIEWPORTS } from '../src/core/page/snapshot';
import { withFrozenPage } from '../src/main/browser/frozen-page';
import { inParallel } from '../src/main/browser/in-parallel';
import { captureStarter, deviceOfStarter, missingStarters } from '../src/main/gallery/starters';
import { retarget } from '../src/main/retarget/retarget';
import { printTable } from './support';
import { benchInMain } from './support/main';
import { capturePages } from './support/pages';

const ENOUGH = 0.95;

const wordsOf = (texts) => texts.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);

/** By `kept` a word need only be there, on show or in a menu that opens. By `each`, one shown twice must be there twice. */
function sharesKept(content, result) {
  const had = wordsOf(textsIn(content, [content.body]).filter(({ visibility }) => visibility === 'shown'));
  const left = Map.groupBy(wordsOf(textsIn(result, [result.body])), (word) => word);
  const share = (isKept) => had.filter(isKept).length / had.length;
  return { kept: share((word) => left.has(word)), each: share((word) => left.get(word)?.pop()) };
}

benchInMain(async (context) => {
  const contents = await capturePages(context);
  const rows = [];
  for (const file of (await missingStarters(context)).filter((name) => deviceOfStarter(name) === 'phone')) {
    const layout = await captureStarter(context, file);
    const results = [];
    await inParallel(contents, async (content) => {
      const { html } = await retarget(context, { content, layout });
      const page = await withFrozenPage(context, html, { device: 'phone' }, (tab) => tab.run('measurePage'));
      const result = { fits: page.width <= VIEWPORTS.phone.width, ...sharesKept(content.page, page) };
      if (!result.fits || result.kept < ENOUGH)
        console.log(`${content.source} in ${file}: ${page.width} px, kept ${result.kept.toFixed(3)}`);
      results.push(result);
    });
    rows.push({
      design: file,
      pages: results.length,
      'no sideways scrolling': results.filter(({ fits }) => fits).length,
      'keep 95% of words': results.filter(({ kept }) => kept >= ENOUGH).length,
      'mean % kept': (100 * sum(results, ({ kept }) => kept)) / results.length,
      'least % kept': 100 * Math.min(...results.map(({ kept }) => kept)),
      'keep 95%, repeats counted': results.filter(({ each }) => each >= ENOUGH).length,
      'least %, repeats counted': 100 * Math.min(...results.map(({ each }) => each)),
    });
  }
  printTable(rows);
});
