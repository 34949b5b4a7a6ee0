import { dirname, join, resolve } from 'node:path';
import { FailureError } from '../../../core/failure';
import type { Device, Snapshot } from '../../../core/page/snapshot';
import type { Report } from '../../../core/report/report';
import { exportPage } from '../../export/export-page';
import { inParallel } from '../../browser/in-parallel';
import { currentWeights } from '../../learn/current-weights';
import { retarget } from '../../retarget/retarget';
import { readPairs, type BadPair, type Pair } from '../batch/pairs-file';
import { shareLoads } from '../batch/shared-loads';
import { defineCommand } from '../command';
import { print, printJson, warn } from '../output';
import { capture, refuseToOverwrite } from '../pages';
import { RETARGET_OPTIONS, settingsOf } from '../pair-options';
import { warnOfReport } from '../report-warnings';

type Outcome = { id: string; output: string; report: Report } | BadPair;

export const batchCommand = defineCommand({
  name: 'batch',
  summary: 'Write DIR/<id>.html for each {id, content, layout}',
  operands: ['PAIRS.json'],
  options: {
    out: { value: 'DIR', required: true, help: 'The folder for the results' },
    json: { help: "Print each pair's report or error as JSON" },
    ...RETARGET_OPTIONS,
  },
  async run(context, { operands: [file], options }) {
    const settings = settingsOf(options);
    const folder = resolve(options.out);
    const entries = await readPairs(file);
    // The pages' paths are relative to the file.
    process.chdir(dirname(file));

    const pagesOf = ({ content, layout }: Pair): { source: string; device: Device }[] => [
      { source: content, device: options['content-device'] ?? 'desktop' },
      { source: layout, device: options['layout-device'] ?? 'desktop' },
    ];
    const pages = entries.flatMap((entry) => ('error' in entry ? [] : pagesOf(entry)));
    const sources = [...new Set(pages.map(({ source }) => source))];
    const once = shareLoads<Snapshot>(pages.map((page) => JSON.stringify(page)));
    const weights = await currentWeights(context);

    async function runPair(pair: Pair): Promise<Outcome> {
      const captures = pagesOf(pair).map((page) =>
        once(JSON.stringify(page), () => capture(context, page.source, page)),
      );
      const [content, layout] = (await Promise.all(captures)) as [Snapshot, Snapshot];
      const output = join(folder, `${pair.id}.html`);
      await refuseToOverwrite(output, sources);
      const { html, report } = await retarget(context, { content, layout, settings, weights });
      await exportPage(context, html, output);
      return { id: pair.id, output, report };
    }

    const outcomes: Outcome[] = [];
    await inParallel([...entries.entries()], async ([index, entry]) => {
      const failure = ({ message }: Error): BadPair => ({ id: entry.id, error: message });
      outcomes[index] = 'error' in entry ? entry : await runPair(entry).catch(failure);
      announce(outcomes[index], options.json);
    });

    if (options.json) printJson(outcomes);
    const failed = outcomes.filter((outcome) => 'error' in outcome).length;
    if (failed === 0) return;
    throw new FailureError({ code: 'cli.batch', message: `${failed} of ${entries.length} pairs failed.`, actions: [] });
  },
});

function announce(outcome: Outcome, json = false): void {
  if ('error' in outcome) return warn(`bricolage: ${outcome.id}: ${outcome.error}`);
  if (json) return;
  warnOfReport(outcome.id, outcome.report);
  print(outcome.output);
}
