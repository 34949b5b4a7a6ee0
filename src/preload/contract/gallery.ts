import { z } from 'zod';
import type { Design, ImportOutcome } from '../../core/distance/design';
import type { Listing } from '../../core/distance/rank';
import { DEVICES } from '../../core/page/snapshot';
import { call } from './call';

const id = z.int();
const device = z.enum(DEVICES);
const tags = z.array(z.string());

export const filterSchema = z
  .object({ search: z.string(), tag: z.string(), device, origin: z.enum(['starter', 'added']) })
  .partial();

const sort = z.object({
  snapshotId: z.string(),
  lookShare: z.number().min(0).max(1),
  order: z.enum(['nearest', 'farthest']),
});

export const galleryCalls = {
  /** With no `sort`, the newest are first and there are no distances. */
  'gallery.list': call(z.object({ filter: filterSchema, sort: sort.optional() })).returns<Listing>(),
  'gallery.designs': call(z.object({ ids: z.array(id) })).returns<Design[]>(),
  'gallery.tags': call(z.object({})).returns<{ tag: string; count: number }[]>(),
  'gallery.tag': call(z.object({ id, tags })).returns(),
  'gallery.remove': call(z.object({ id })).returns(),
  'gallery.restore': call(z.object({ id })).returns(),
  'gallery.install-starters': call(z.object({})).returns(),
  'gallery.restore-starters': call(z.object({})).returns(),
  /** For a page that has been captured already. */
  'gallery.add': call(z.object({ snapshotId: z.string() })).returns(),
  'gallery.import': call(
    z.object({ sources: z.array(z.string()), device: device.optional(), tags: tags.optional() }),
  ).returns<ImportOutcome>(),
  'gallery.browse': call(z.object({ kind: z.enum(['files', 'folder']) })).returns<string[]>(),
};
