// Each stage of the pipeline in a warm process, on made-up pages of three sizes: the median time of --runs runs, and
// memory from one more run.
import assert from 'node:assert';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GCProfiler, getHeapStatistics, serialize, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { SHIPPED_WEIGHTS as weights } from '../src/core/learn/shipped';
import { mapPages } from '../src/core/match/map-pages';
import { arrange } from '../src/core/plan/arrange';
import { makePlan } from '../src/core/plan/make-plan';
import { DEFAULT_SETTINGS } from '../src/core/project/settings';
import { renderPlan } from '../src/core/render/render-plan';
import { segment } from '../src/core/segment/segment';
import { capturePage } from '../src/main/capture/capture-page';
import { exportPage } from '../src/main/export/export-page';
import { finishDraft } from '../src/main/finish/finish-draft';
import { medianTime, printTable, settings } from './support';
import { SIZES, generatedPage } from './support/generated-page';
import { benchInMain } from './support/main';
import { peakDuring } from './support/processes';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** The main thread's heap is at its fullest just before a collection, or at the end. Its buffers count too. */
async function heapGrowth(work) {
  const now = () => getHeapStatistics().used_heap_size + getHeapStatistics().external_memory;
  collectGarbage();
  // Buffers are freed a moment after the collection.
  await sleep(50);
  collectGarbage();
  const [start, profiler] = [now(), new GCProfiler()];
  profiler.start();
  await work();
  const peaks = profiler
    .stop()
    .statistics.map(({ beforeGC: { heapStatistics: heap } }) => heap.usedHeapSize + heap.externalMemory);
  return (Math.max(now(), ...peaks) - start) / 2 ** 20;
}

async function measureStages(context, sections) {
  const [times, heaps, peaks] = [{}, {}, {}];
  /** The first call warms the code up, and gives the result. */
  async function stage(name, work) {
    const result = await work();
    times[name] = await medianTime(work);
    peaks[name] = await peakDuring(async () => (heaps[name] = await heapGrowth(work)));
    return result;
  }

  const file = generatedPage(sections, 1);
  const content = await stage('capture', () => capturePage(context, file, { screenshot: false }));
  const layout = await capturePage(context, generatedPage(sections, 2), { screenshot: false });
  // A page that was cut short would flatter the growth.
  assert.deepEqual([...content.warnings, ...layout.warnings], []);
  await stage('save and load', async () => {
    await context.library.write('saveSnapshot', content);
    await context.library.read('getSnapshot', content.id);
  });
  await stage('segment', () => segment(content.page));
  const choices = { edits: [], settings: DEFAULT_SETTINGS };
  const arrangement = arrange({ content: content.page, layout: layout.page, weights, ...choices });
  // Fresh trees, since the matcher keeps what it has measured of a tree.
  await stage('segment both and match', () =>
    mapPages(segment(content.page), segment(layout.page, [], 'layout'), { weights }),
  );
  const brief = { pins: new Map(), unmatched: 'place', leftOut: new Set(), order: arrangement.content.sections };
  await stage('plan', () => makePlan({ ...arrangement, ...brief }));
  const draft = await stage('render', () => renderPlan(arrangement, { metadata: content.metadata, edits: [] }));
  const { html } = await stage('check and repair', () =>
    finishDraft(context, { draft, arrangement, content, ...choices }),
  );
  let exports = 0;
  for (const form of ['.html', '.zip', '.png', '']) {
    await stage(`export ${form || 'folder'}`, () =>
      exportPage(context, html, join(settings.scratch, `${sections}-${exports++}${form}`)),
    );
  }
  const elements = content.page.nodes.filter(({ kind }) => kind === 'element').length;
  return {
    times,
    heaps,
    peaks,
    counts: { elements, regions: arrangement.content.regions.length, 'snapshot kB': serialize(content).length / 1000 },
  };
}

benchInMain(async (context) => {
  const results = [];
  for (const [size, sections] of Object.entries(SIZES))
    results.push({ size, ...(await measureStages(context, sections)) });
  const [, ordinary, large] = results;
  for (const [part, heading] of [
    ['counts', 'page'],
    ['times', 'stage, in ms'],
    ['heaps', 'main heap above its start, peak MB'],
    ['peaks', 'all processes, peak MB'],
  ]) {
    printTable(
      Object.keys(large[part]).map((name) => ({
        [heading]: name,
        ...Object.fromEntries(results.map((result) => [result.size, result[part][name]])),
        growth: large[part][name] / ordinary[part][name],
      })),
    );
  }
});
