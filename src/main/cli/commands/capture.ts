import type { Progress } from '../../../core/job';
import { DEVICES } from '../../../core/page/snapshot';
import { freezeSource } from '../../capture/capture-page';
import { DEFAULT_TIMEOUT_SECONDS, withDeadline } from '../../capture/deadline';
import { exportPage } from '../../export/export-page';
import { defineCommand, UsageError } from '../command';
import { printJson, progress, warn } from '../output';
import { refuseToOverwrite } from '../pages';

const MAX_TIMEOUT_SECONDS = 3600;

export const captureCommand = defineCommand({
  name: 'capture',
  summary: 'Freeze a page, from an address or a file, into one file with no scripts',
  operands: ['PAGE'],
  options: {
    out: { short: 'o', value: 'OUT', required: true, help: 'An .html, .zip or .png file, or else a folder' },
    device: { choices: DEVICES, help: 'What to visit the page as. Desktop unless given' },
    timeout: { value: 'SECONDS', help: `When to give up. ${DEFAULT_TIMEOUT_SECONDS} unless given` },
    json: { help: 'Print the final address, title and warnings' },
  },
  async run(context, { operands: [source], options }) {
    const timeoutSeconds = Number(options.timeout ?? DEFAULT_TIMEOUT_SECONDS);
    if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
      throw new UsageError(`--timeout takes a number of seconds, up to ${MAX_TIMEOUT_SECONDS}.`);
    }
    await refuseToOverwrite(options.out, [source]);
    const onProgress = ({ message }: Progress): void => progress(message);
    const { html, url, metadata, warnings } = await withDeadline(source, { timeoutSeconds }, (deadline) =>
      freezeSource(context, source, { device: options.device, onProgress, deadline }),
    );
    await exportPage(context, html, options.out);
    for (const warning of warnings) warn(`warning: ${warning}`);
    if (options.json) printJson({ url, title: metadata.title, warnings });
  },
});
