// The time to the first alternative and to all twelve, for the sample's content once it is captured.
import { DEFAULT_ALTERNATIVES } from '../src/core/alternatives/alternative';
import { pourAlternatives } from '../src/main/alternatives/pour-alternatives';
import { capturePage } from '../src/main/capture/capture-page';
import { median, printTable, SAMPLE, settings } from './support';
import { benchInMain } from './support/main';

benchInMain(async (context) => {
  const content = await capturePage(context, SAMPLE.content);
  async function pour(keepsStarters) {
    const start = performance.now();
    const times = [];
    const onResult = () => times.push(performance.now() - start);
    await pourAlternatives(context, content, { count: DEFAULT_ALTERNATIVES, filter: {}, keepsStarters, onResult });
    return times;
  }
  const row = (library, runs) => ({
    library,
    results: runs[0].length,
    'first, ms': median(runs.map((times) => times[0])),
    'last, ms': median(runs.map((times) => times.at(-1))),
  });
  const command = await pour(false);
  const first = await pour(true);
  const later = [];
  while (later.length < settings.runs) later.push(await pour(true));
  printTable([
    row('new, on the command line', [command]),
    row('new, in the studio', [first]),
    row('with its starters', later),
  ]);
});
