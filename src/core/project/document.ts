import { z } from 'zod';
import { ASSET_PATHS } from '../page/snapshot';
import type { RegionRef, Role } from '../segment/region';
import type { Edit } from './edit';
import type { Settings } from './settings';

export const assetPathSchema = z.string().regex(new RegExp(`^${ASSET_PATHS.source}$`));
export const sideSchema = z.enum(['content', 'layout']);

const ref = z.object({
  first: z.int().nonnegative(),
  last: z.int().nonnegative(),
  role: z.string() as z.ZodType<Role>,
}) satisfies z.ZodType<RegionRef>;

const reason = z.string().optional();

export const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('match'), content: ref, layout: ref, reason }),
  z.object({ kind: z.literal('no-match'), content: ref, reason }),
  z.object({ kind: z.literal('confirm'), content: ref, layout: ref.nullable(), reason }),
  z.object({ kind: z.literal('leave-out'), content: ref }),
  z.object({ kind: z.literal('split'), side: sideSchema, region: ref }),
  z.object({ kind: z.literal('merge'), side: sideSchema, regions: z.array(ref) }),
  z.object({ kind: z.literal('reorder'), sections: z.array(ref) }),
  z.object({ kind: z.literal('rewrite'), content: ref, text: z.string() }),
  z.object({ kind: z.literal('swap-picture'), content: ref, picture: assetPathSchema }),
]) satisfies z.ZodType<Edit>;

const settingsSchema = z.object({
  unmatched: z.enum(['place', 'drop']),
  brand: z.object({ colors: z.boolean(), fonts: z.boolean() }),
  placeholders: z.boolean(),
  search: z.enum(['default', 'metropolis']),
}) satisfies z.ZodType<Settings>;

export const documentSchema = z.object({
  /** Snapshot ids. */
  content: z.string(),
  layout: z.string(),
  edits: z.array(editSchema),
  settings: settingsSchema,
});

/** All of a project that undo covers. With the project's weights it determines the result. */
export type ProjectDocument = z.infer<typeof documentSchema>;

const cameraSchema = z.object({ x: z.number(), y: z.number(), zoom: z.number().positive() });

export const viewSchema = z.object({
  width: z.enum(['desktop', 'tablet', 'phone']),
  cameras: z.object({ content: cameraSchema, layout: cameraSchema }),
});

/** Where the designer was looking. */
export type ProjectView = z.infer<typeof viewSchema>;
