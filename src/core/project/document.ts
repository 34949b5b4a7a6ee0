import { z } from 'zod';
import { ASSET_PATHS } from '../page/snapshot';
import { editSchema } from './edit-schema';
import type { Settings } from './settings';

export const assetPathSchema = z.string().regex(new RegExp(`^${ASSET_PATHS.source}$`));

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

/** With the project's weights, this determines the result. */
export type ProjectDocument = z.infer<typeof documentSchema>;

const cameraSchema = z.object({ x: z.number(), y: z.number(), zoom: z.number().positive() });

export const viewSchema = z.object({
  width: z.enum(['desktop', 'tablet', 'phone']),
  cameras: z.object({ content: cameraSchema, layout: cameraSchema }),
});

/** Where the designer was looking. */
export type ProjectView = z.infer<typeof viewSchema>;
