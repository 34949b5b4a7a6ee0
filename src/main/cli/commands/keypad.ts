import { cutPage } from '../../../core/keypad/cut-page';
import { keypadView } from '../../../core/keypad/keypad-view';
import { exportKeypad } from '../../keypad/export-keypad';
import { readScan } from '../../keypad/read-scan';
import { defineCommand } from '../command';
import { print, printJson } from '../output';
import { capture, refuseToOverwrite } from '../pages';

export const keypadCommand = defineCommand({
  name: 'keypad',
  summary: 'Cut each screenful of a page into regions for the keys 1 to 9',
  operands: ['PAGE'],
  options: {
    json: { help: 'Print the regions as JSON, in page pixels' },
    out: { short: 'o', value: 'OUT.html', help: 'Write one file that browses the page by tap or key' },
  },
  async run(context, { operands: [source], options }) {
    if (options.out) await refuseToOverwrite(options.out, [source]);
    const snapshot = await capture(context, source, { screenshot: true });
    const scan = await readScan(context, snapshot);
    const layout = cutPage(snapshot.page, scan);
    if (options.out) await exportKeypad(context, keypadView(snapshot, scan, layout), options.out);
    if (options.json) return printJson(layout);
    if (options.out) return print(options.out);
    for (const [index, { regions }] of layout.screens.entries()) {
      print(`Screen ${index + 1}`);
      for (const { key, x, y, width, height } of regions) print(`  ${key}  ${width}×${height} at ${x}, ${y}`);
    }
  },
});
