// Whether the model decides what is exported. Writes each pair under several sets of weights to tmp/model/NAME, for a
// judge to score; then teaches a taste through the library, and looks for it in the exported pages.
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { trainShipped } from '../scripts/model/recipe';
import { sum } from '../src/core/collections';
import { SHIPPED_WEIGHTS } from '../src/core/learn/shipped';
import { FEATURES, PAIR_FEATURES, SECTION } from '../src/core/match/features';
import { VISUAL } from '../src/core/match/features/visual';
import type { Weights } from '../src/core/match/mapping';
import { PRIOR_WEIGHTS } from '../src/core/match/prior';
import type { Snapshot } from '../src/core/page/snapshot';
import { DEFAULT_SETTINGS } from '../src/core/project/settings';
import { leavesOf, textOf } from '../src/core/segment/read';
import { capturePage } from '../src/main/capture/capture-page';
import { exportPage } from '../src/main/export/export-page';
import { pack } from '../src/main/learn/packed';
import { train } from '../src/main/learn/training';
import { retarget } from '../src/main/retarget/retarget';
import { pairedPages, pairs, printTable, ROOT, time } from './support';
import { DESIGNERS, lessonFrom } from './support/designers';
import { benchInMain } from './support/main';
import { shippedPairs, shippedSet } from './support/training';

const isNoMatch = (id: string) => /(^|\.)(content|layout)\./.test(id);
const isVisual = (id: string) => VISUAL.some((feature) => feature.id === id.replace(SECTION, ''));

/** Every feature at the trained mean. The no-match weights stay, or next to nothing would be matched at all. */
function equalWeights(): Weights {
  const ids = [...FEATURES, ...PAIR_FEATURES]
    .flatMap(({ id }) => [id, SECTION + id])
    .concat('ancestry', 'sibling', 'reuse');
  const mean = sum(ids, (id) => SHIPPED_WEIGHTS[id] ?? 0) / ids.length;
  return Object.fromEntries([
    ...Object.entries(SHIPPED_WEIGHTS).filter(([id]) => isNoMatch(id)),
    ...ids.map((id) => [id, mean]),
  ]);
}

benchInMain(async (context) => {
  const snapshots = new Map<string, Snapshot>();
  for (const source of pairedPages()) {
    snapshots.set(source, await capturePage(context, source, { screenshot: false }));
  }
  const jobs = pairs().map(({ id, content, layout }) => ({
    id,
    content: snapshots.get(content),
    layout: snapshots.get(layout),
  }));

  const models = {
    trained: SHIPPED_WEIGHTS,
    prior: PRIOR_WEIGHTS,
    equal: equalWeights(),
    visual: trainShipped(shippedPairs, (id) => isVisual(id) || isNoMatch(id)),
  };
  for (const [name, weights] of Object.entries(models)) {
    for (const job of jobs) {
      const { html } = await retarget(context, { ...job, weights });
      await exportPage(context, html, join(ROOT, 'tmp/model', name, `${job.id}.html`));
    }
  }
  console.log(`Wrote ${jobs.length} pages to each of tmp/model/{${Object.keys(models)}}.\n`);

  /** With unmatched content dropped, a date or a byline is in the page only if the model gave it a slot. */
  async function datesShown(): Promise<number> {
    let shown = 0;
    for (const job of jobs) {
      const { arrangement, html } = await retarget(context, {
        ...job,
        settings: { ...DEFAULT_SETTINGS, unmatched: 'drop' },
      });
      const text = html.replace(/<[^>]*>|\s/g, '');
      const dates = leavesOf(arrangement.content, 0).filter(({ role }) => role === 'meta');
      shown += dates.filter(({ id }) => text.includes(textOf(arrangement.content, id).replace(/\s/g, ''))).length;
    }
    return shown;
  }

  const before = await datesShown();
  const taste = 'gives dates and bylines no slot';
  const examples = lessonFrom(DESIGNERS[taste], 1).corrected.map(({ example }) => example);
  const pages = Object.fromEntries(Object.entries(shippedSet.pages).map(([id, skeleton]) => [id, pack(skeleton)]));
  await context.library.write('saveExamples', { pages, examples }, taste);
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const ms = await time(() => train(context));
  stalls.disable();
  printTable([
    {
      'a designer who': taste,
      'pairs corrected': examples.length,
      'retraining in the worker, ms': ms,
      'longest stall of the main thread, ms': stalls.max / 1e6,
      'dates and bylines in the pages': `${before} → ${await datesShown()}`,
    },
  ]);
});
