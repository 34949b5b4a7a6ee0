// How many pixels of each frozen page differ from the live one. The live page is loaded as a browser would load it,
// and is given plain pauses to settle. Both have their animations stopped in the same way.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { nativeImage } from 'electron';
import { withFrozenPage } from '../src/main/browser/frozen-page';
import { createGuardedSession } from '../src/main/browser/sessions';
import { Tab } from '../src/main/browser/tab';
import { capturePage } from '../src/main/capture/capture-page';
import { ROOT, pairs, printTable } from './support';
import { benchInMain } from './support/main';

const MAX_HEIGHT_PX = 12_000;
/** A channel may differ by this much, of 255, before its pixel counts. */
const TOLERANCE = 16;
const PICTURES = join(ROOT, 'tmp/fidelity');

async function photograph(tab: Tab, height?: number) {
  const { cssContentSize } = await tab.send('Page.getLayoutMetrics');
  height ??= Math.min(MAX_HEIGHT_PX, Math.ceil(cssContentSize.height));
  return nativeImage.createFromBuffer(await tab.screenshot({ clip: { x: 0, y: 0, width: 1280, height } }));
}

async function photographLive(session, path: string) {
  const tab = await Tab.open(session);
  const evaluate = async (expression) => (await tab.send('Runtime.evaluate', { expression })).result.value;
  await tab.resize('desktop');
  await tab.contents.loadURL(pathToFileURL(path).href).catch(() => {});
  if (!/\.mht/.test(path) && (await evaluate('!!document.querySelector("script, [loading=lazy]")'))) {
    await sleep(1500);
    for (let top = 0; top < (await evaluate('document.documentElement.scrollHeight')); top += 600) {
      await evaluate(`scrollTo({ top: ${top}, behavior: 'instant' })`);
      await sleep(150);
    }
    await evaluate(`scrollTo({ top: 0, behavior: 'instant' })`);
    await sleep(1000);
  }
  await sleep(200);
  await tab.run('finishLoading');
  return photograph(tab).finally(() => tab.close());
}

function differingShare(live, frozen) {
  const [a, b] = [live.toBitmap(), frozen.toBitmap()];
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    const apart = Math.max(Math.abs(a[at] - b[at]), Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2]));
    if (apart > TOLERANCE) count++;
  }
  return count / (a.length / 4);
}

benchInMain(async (context) => {
  const session = createGuardedSession();
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: /^(http|ws)/.test(url) }));
  const pages = [...new Set(pairs().flatMap(({ content, layout }) => [content, layout]))];
  const rows = [];
  for (const path of pages) {
    const live = await photographLive(session, path);
    const { html } = await capturePage(context, path, { screenshot: false });
    const frozen = await withFrozenPage(context, html, {}, (tab) => photograph(tab, live.getSize().height));
    const percent = 100 * differingShare(live, frozen);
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
