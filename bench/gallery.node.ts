// The real studio on galleries of 100, 1,000 and 10,000 designs, made by varying the pages under --pages (or the starters).
import { createHash } from 'node:crypto';
import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ElectronApplication } from '@playwright/test';
import { launchStudio } from '../e2e/support/app';
import { runCli } from '../e2e/support/cli';
import { sum } from '../src/core/collections';
import { DEFAULT_LOOK_SHARE, describeDesign, designDistance } from '../src/core/distance/descriptor';
import { lookDistance } from '../src/core/distance/look-distance';
import { EXACT_AT_ONCE } from '../src/core/distance/rank';
import { randomBelow, seededRandom } from '../src/core/random';
import { segment } from '../src/core/segment/segment';
import { openDatabase } from '../src/main/library/database';
import * as queries from '../src/main/library/queries';
import { median, percentile95, printTable, ROOT, SAMPLE, settings } from './support';
import { proportionalMb } from './support/processes';
import { variantOf } from './support/variants';

const TOP = 20;
const RANKINGS = 12;
const PATIENCE_S = 60;
const dataDir = join(settings.scratch, 'library');
const random = seededRandom(1);

const cli = (...args) => runCli([...args, '--data-dir', dataDir, '--offline']);
await cli('gallery', 'rank', SAMPLE.content, '--starters');
await cli('gallery', 'add', settings.pages ?? join(ROOT, 'resources/sample'));
const db = openDatabase(dataDir);
const originals = queries.getDesigns(db, queries.listDesignIds(db, settings.pages ? { origin: 'added' } : {}));
const trees = originals.map(({ snapshotId }) => segment(queries.getSnapshot(db, snapshotId).page, [], 'layout'));
const countDesigns = () => queries.listDesignIds(db, {}).length;

/** Each variant has a snapshot row and a thumbnail path of its own, so the studio can cache nothing between them. */
function growTo(size) {
  for (const id of queries.listDesignIds(db, {}).slice(size)) queries.removeDesign(db, id, Date.now());
  for (let index = countDesigns(); index < size; index++) {
    const original = originals[index % originals.length];
    const hash = createHash('sha256').update(String(index)).digest('hex');
    const thumbnail = `/assets/${hash}.jpg`;
    linkSync(join(dataDir, original.thumbnail), join(dataDir, thumbnail));
    db.prepare(`INSERT INTO snapshots VALUES (?, ?, '[]', x'')`).run(hash, Date.now());
    const descriptor = describeDesign(variantOf(trees[index % trees.length], random));
    const names = { snapshotId: hash, url: hash, title: `Variant ${index}` };
    queries.saveDesign(db, { ...original, ...descriptor, ...names, thumbnail, starter: null });
  }
}

function recallOfTop() {
  const all = db.prepare('SELECT id, swatch, census, outline FROM designs WHERE removed_at IS NULL').all();
  const shares = Array.from({ length: RANKINGS }, () => {
    const from = all[randomBelow(all.length, random)];
    const options = { lookShare: DEFAULT_LOOK_SHARE, order: 'nearest', exact: EXACT_AT_ONCE } as const;
    const shown = queries.rankGallery(db, from, {}, options).distances.slice(0, TOP);
    // The look's part alone is a lower bound, so the rest cannot be in the exact top.
    const exact = all
      .filter(({ swatch }) => DEFAULT_LOOK_SHARE * lookDistance(from.swatch, swatch) <= shown.at(-1))
      .map((other) => designDistance(from, other))
      .sort((a, b) => a - b);
    return shown.filter((distance) => distance <= exact[TOP - 1]).length / TOP;
  });
  return sum(shares, (share) => share) / RANKINGS;
}

/** Runs in the studio: from a click on a card's "Similar" until the new first screen is drawn, pictures and all. */
async function timeRanking(place) {
  const frame = () => new Promise(requestAnimationFrame);
  const cards = () => [...document.querySelectorAll('.gallery-card')];
  const names = () =>
    cards()
      .map((card) => card.textContent)
      .join();
  const before = names();
  const start = performance.now();
  cards()[place].querySelector('.gallery-card-actions button').click();
  while (names() === before || !cards().every((card) => card.querySelector('canvas')?.width)) await frame();
  await frame();
  return performance.now() - start;
}

/** Runs in the studio: the time between frames, scrolling 40 px a frame and now and then jumping far. */
async function timeScrolling() {
  const scroller = document.querySelector('.gallery-scroller');
  const gaps = [];
  for (let step = 1, last = await new Promise(requestAnimationFrame); step <= 480; step++) {
    scroller.scrollTop =
      (scroller.scrollTop + (step % 60 ? 40 : scroller.scrollHeight / 9)) %
      (scroller.scrollHeight - scroller.clientHeight);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/** The clock is kept here, since a window that has stopped drawing may not run its own timers either. */
async function whileDrawing<Result>(app: ElectronApplication, work: Promise<Result>) {
  const stopped = setTimeout(PATIENCE_S * 1000, 'stopped' as const, { ref: false });
  const result = await Promise.race([work, stopped]);
  if (result !== 'stopped') return result;
  app.process().kill('SIGKILL');
  throw new Error(`The studio stopped drawing: with ${countDesigns()} designs, a step did not end in ${PATIENCE_S} s.`);
}

const cpuMs = (metrics) => 1000 * sum(metrics, ({ cpu }) => cpu.cumulativeCPUUsage);

const rows = [];
for (const size of [100, 1000, 10_000]) {
  db.transaction(growTo)(size);
  const { app, page } = await launchStudio(dataDir);
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Gallery' }).click();
  await page.locator('.gallery-card canvas').nth(8).waitFor();
  const readMetrics = () => app.evaluate(({ app }) => app.getAppMetrics());
  const atStart = await readMetrics();
  const times = [];
  while (times.length < RANKINGS) {
    times.push(await whileDrawing(app, page.evaluate(timeRanking, 5 + (times.length % 4))));
  }
  const ranked = await readMetrics();
  const gaps = await whileDrawing(app, page.evaluate(timeScrolling));
  const metrics = await readMetrics();
  rows.push({
    designs: countDesigns(),
    'first screen, median ms': median(times),
    'slowest ms': Math.max(...times),
    'CPU ms a ranking': (cpuMs(ranked) - cpuMs(atStart)) / RANKINGS,
    '% of the exact top 20': 100 * recallOfTop(),
    'frame while scrolling, median ms': median(gaps),
    '95th percentile ms': percentile95(gaps),
    'CPU ms a frame': (cpuMs(metrics) - cpuMs(ranked)) / gaps.length,
    'MB, proportional': process.platform === 'linux' ? sum(metrics, ({ pid }) => proportionalMb(pid)) : '',
    'MB, working sets summed': sum(metrics, ({ memory }) => memory.workingSetSize) / 1024,
  });
  await app.close();
}
printTable(rows);
