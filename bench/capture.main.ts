// Time per capture in a running app, then what 100 × --runs captures in a row leave behind.
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, BrowserWindow } from 'electron';
import { capturePage } from '../src/main/capture/capture-page';
import { median, pairedPages, printTable, settings, time } from './support';
import { benchInMain } from './support/main';

async function census(captures: number) {
  // A closed window's process takes a moment to end.
  await sleep(500);
  const processes = app.getAppMetrics();
  const megabytes = (list) => list.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0);
  return {
    captures,
    windows: BrowserWindow.getAllWindows().length,
    processes: processes.length,
    'main process, MB': megabytes(processes.filter(({ type }) => type === 'Browser')),
    'all processes, MB': megabytes(processes),
  };
}

benchInMain(async (context) => {
  const pages = pairedPages();
  const times = pages.map(() => []);
  const censuses = [];
  for (let count = 1; count <= 100 * settings.runs; count++) {
    const index = count % pages.length;
    times[index].push(await time(() => capturePage(context, pages[index], { screenshot: false })));
    if (count % 50 === 0) censuses.push(await census(count));
  }
  const ranked = pages
    .flatMap((path, index) => (times[index].length ? { path, ms: median(times[index]) } : []))
    .sort((a, b) => a.ms - b.ms);
  const places = { fastest: 0, median: ranked.length >> 1, slowest: -1 };
  printTable(
    Object.entries(places).map(([place, index]) => {
      const { path, ms } = ranked.at(index);
      return { place, page: `${basename(dirname(path))}/${basename(path)}`, 'capture, ms': ms };
    }),
  );
  printTable(censuses);
});
