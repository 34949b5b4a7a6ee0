import { describePage } from '../../../core/distance/describe-page';
import { DEFAULT_LOOK_SHARE } from '../../../core/distance/descriptor';
import { FailureError } from '../../../core/failure';
import { DEVICES } from '../../../core/page/snapshot';
import { importDesigns } from '../../gallery/import-designs';
import { installStarters } from '../../gallery/starters';
import { defineCommand, UsageError } from '../command';
import { print, printJson, progress, warn } from '../output';
import { capture } from '../pages';

const device = { choices: DEVICES, help: 'Capture as a desktop (the default) or a phone' } as const;

export const galleryAddCommand = defineCommand({
  name: 'gallery add',
  summary: 'Add pages, folders of pages or text files of addresses to the gallery',
  operands: ['PAGE...'],
  options: { device, tags: { value: 'TAG,TAG', help: 'Tag the pages' } },
  async run(context, { operands, options }) {
    const { added, failed } = await importDesigns(context, operands, {
      device: options.device,
      tags: options.tags?.split(','),
      onProgress: ({ message }) => progress(message),
    });
    for (const source of added) print(`Added ${source}`);
    if (!failed.length) return;
    const message = failed.map((failure) => `${failure.source} was not added. ${failure.message}`).join('\n');
    throw new FailureError({ code: 'gallery.not-added', message, actions: [] });
  },
});

export const galleryRankCommand = defineCommand({
  name: 'gallery rank',
  summary: 'List the pages added to the gallery by design distance from a page, nearest first',
  operands: ['PAGE'],
  options: {
    json: { help: 'Print [{source, distance}]' },
    look: { value: 'SHARE', help: `From 0 (only layout counts) to 1 (only look); ${DEFAULT_LOOK_SHARE} unless given` },
    starters: { help: 'Rank the starter designs too' },
    device,
  },
  async run(context, { operands: [source], options }) {
    const lookShare = Number(options.look ?? DEFAULT_LOOK_SHARE);
    if (!(lookShare >= 0 && lookShare <= 1)) throw new UsageError(`--look is from 0 to 1, not "${options.look}".`);
    const { page } = await capture(context, source, { device: options.device });
    if (options.starters) await installStarters(context);
    const { ids, distances } = await context.library.read(
      'rankGallery',
      describePage(page),
      options.starters ? {} : { origin: 'added' },
      { lookShare, order: 'nearest', exact: Infinity },
    );
    const distanceOf = new Map(ids.map((id, place) => [id, distances[place]!]));
    const designs = await context.library.read('getDesigns', ids);
    const rows = designs.map((design) => ({ source: design.source, distance: distanceOf.get(design.id)! }));
    if (!rows.length) warn('The gallery has no pages of yours. Add some with "bricolage gallery add".');
    if (options.json) printJson(rows);
    else for (const row of rows) print(`${row.distance.toFixed(3)}  ${row.source}`);
  },
});
