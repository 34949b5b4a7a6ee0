import { resolve } from 'node:path';
import { exportPage } from '../../export/export-page';
import { retarget } from '../../retarget/retarget';
import { defineCommand } from '../command';
import { print, printJson, progress } from '../output';
import { capturePair, refuseToOverwrite } from '../pages';
import { RETARGET_OPTIONS, settingsOf } from '../pair-options';
import { warnOfReport } from '../report-warnings';

export const retargetCommand = defineCommand({
  name: 'retarget',
  summary: "Put one page's content into another's design",
  operands: ['CONTENT', 'LAYOUT'],
  options: {
    out: { short: 'o', value: 'OUT.html', required: true, help: 'An .html file, a .zip, a .png, or else a folder' },
    json: { help: 'Print the report as JSON' },
    ...RETARGET_OPTIONS,
  },
  async run(context, { operands, options }) {
    const settings = settingsOf(options);
    const output = resolve(options.out);
    await refuseToOverwrite(output, operands);
    const pages = await capturePair(context, operands, options);
    progress('Matching, filling and checking…');
    const { html, report } = await retarget(context, { ...pages, settings });
    await exportPage(context, html, output);
    if (options.json) return printJson({ output, report });
    warnOfReport(options.out, report);
    print(output);
  },
});
