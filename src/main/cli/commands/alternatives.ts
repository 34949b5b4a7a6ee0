import { join } from 'node:path';
import {
  type Alternative,
  DEFAULT_ALTERNATIVES,
  MAX_ALTERNATIVES,
  rankAlternatives,
} from '../../../core/alternatives/alternative';
import { FailureError } from '../../../core/failure';
import { DEVICES } from '../../../core/page/snapshot';
import { exportPitch } from '../../alternatives/export-pitch';
import { pourAlternatives } from '../../alternatives/pour-alternatives';
import { exportPage } from '../../export/export-page';
import { defineCommand, UsageError } from '../command';
import { print, progress, warn } from '../output';
import { capture, refuseToOverwrite } from '../pages';

export const alternativesCommand = defineCommand({
  name: 'alternatives',
  summary: "Pour a page into many of the gallery's designs, and list the results, best first",
  operands: ['CONTENT'],
  options: {
    out: { value: 'DIR', required: true, help: 'The folder for the results, one HTML file each' },
    count: { value: 'N', help: `How many; ${DEFAULT_ALTERNATIVES} unless given` },
    pitch: { value: 'FILE', help: 'Also write a pitch sheet, as .html or .pdf' },
    tag: { value: 'TAG', help: 'Use only the designs with this tag' },
    'content-device': { choices: DEVICES, help: 'Capture the content as a desktop (the default) or a phone' },
    'layout-device': { choices: DEVICES, help: 'Use only the designs made for this device' },
  },
  async run(context, { operands: [source], options }) {
    const count = Number(options.count ?? DEFAULT_ALTERNATIVES);
    if (!Number.isInteger(count) || count < 1 || count > MAX_ALTERNATIVES) {
      throw new UsageError(`--count is a whole number from 1 to ${MAX_ALTERNATIVES}, not "${options.count}".`);
    }
    if (options.pitch && !/\.(html?|pdf)$/i.test(options.pitch)) {
      throw new UsageError(`--pitch names an .html or a .pdf file, not "${options.pitch}".`);
    }
    if (options.pitch) await refuseToOverwrite(options.pitch, [source]);
    const content = await capture(context, source, { device: options['content-device'] });

    const paths = new Map<Alternative, string>();
    const names = new Set<string>();
    const failures = await pourAlternatives(context, content, {
      count,
      keepsStarters: false,
      filter: { device: options['layout-device'], tag: options.tag?.toLowerCase() },
      onProgress: ({ message }) => progress(message),
      async onResult(alternative) {
        const path = join(options.out, `${freeName(alternative.title, names)}.html`);
        await refuseToOverwrite(path, [source]);
        await exportPage(context, alternative.html, path);
        paths.set(alternative, path);
      },
    });
    const directions = rankAlternatives([...paths.keys()]);
    for (const alternative of directions) print(`${alternative.score.toFixed(2)}  ${paths.get(alternative)}`);
    if (options.pitch && paths.size) await exportPitch(context, { content, directions, path: options.pitch });
    if (failures.length)
      throw new FailureError({ code: 'alternatives.failed', message: failures.join('\n'), actions: [] });
    if (paths.size < count)
      warn(`The gallery has only ${paths.size} to choose from. Add more with "bricolage gallery add".`);
  },
});

function freeName(title: string, taken: Set<string>): string {
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 48) ?? 'design';
  let name = stem;
  for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}`;
  taken.add(name);
  return name;
}
