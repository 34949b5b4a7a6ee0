// How many pixels of each frozen page differ from the live one. Both have their animations stopped in the same way.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withFrozenPage } from '../src/main/browser/frozen-page';
import { capturePage } from '../src/main/capture/capture-page';
import { ROOT, pairedPages, printTable } from './support';
import { differingPercent, photograph, photographLive } from './support/fidelity';
import { benchInMain } from './support/main';

const PICTURES = join(ROOT, 'tmp/fidelity');

benchInMain(async (context) => {
  const pages = pairedPages();
  const rows = [];
  for (const path of pages) {
    const live = await photographLive(pathToFileURL(path).href);
    const { html } = await capturePage(context, path, { screenshot: false });
    const frozen = await withFrozenPage(context, html, {}, (tab) => photograph(tab, live.getSize().height));
    const percent = differingPercent(live, frozen);
    const page = relative(ROOT, path).split(/[/\\]/).slice(-3).join('/');
    rows.push({ page, 'pixels that differ, %': percent });
    if (percent < 0.3) continue;
    mkdirSync(PICTURES, { recursive: true });
    for (const [name, picture] of Object.entries({ live, frozen })) {
      writeFileSync(join(PICTURES, `${page.replaceAll('/', '-')}.${name}.png`), picture.toPNG());
    }
  }
  const percentOf = (row) => row['pixels that differ, %'];
  printTable(rows.sort((a, b) => percentOf(b) - percentOf(a)).slice(0, 20));
  const faithful = rows.filter((row) => percentOf(row) < 1).length;
  console.log(
    `${faithful} of ${rows.length} pages differ in under 1% of pixels. The worst are pictured in tmp/fidelity.`,
  );
});
