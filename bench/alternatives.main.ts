// The time to the first alternative and to all twelve, for the sample's content once it is captured.
import { DEFAULT_ALTERNATIVES } from '../src/core/alternatives/alternative';
import { pourAlternatives } from '../src/main/alternatives/pour-alternatives';
import { capturePage } from '../src/main/capture/capture-page';
import { median, printTable, SAMPLE, settings } from './support';
import { benchInMain } from './support/main';

benchInMain(async (context) => {
  const content = await capturePage(context, SAMPLE.content);
  async function pour() {
    const start = performance.now();
    const times = [];
    const onResult = () => times.push(performance.now() - start);
    await pourAlternatives(context, content, { count: DEFAULT_ALTERNATIVES, filter: {}, onResult });
    return times;
  }
  const row = (library, runs) => ({
    library,
    results: runs[0].length,
    'first, ms': median(runs.map((times) => times[0])),
    'last, ms': median(runs.map((times) => times.at(-1))),
  });
  const first = await pour();
  const later = [];
  while (later.length < settings.runs) later.push(await pour());
  printTable([row('new: the starters are captured too', [first]), row('used before', later)]);
});
