import { z } from 'zod';
import type { RegionRef, Role } from '../segment/region';
import type { Edit } from './edit';

const ref = z.object({
  first: z.int().nonnegative(),
  last: z.int().nonnegative(),
  // Any name will do: the role only breaks ties, and an older segmenter may have had others.
  role: z.string() as z.ZodType<Role>,
}) satisfies z.ZodType<RegionRef>;

const side = z.enum(['content', 'layout']);
const reason = z.string().optional();

export const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('match'), content: ref, layout: ref, reason }),
  z.object({ kind: z.literal('no-match'), content: ref, reason }),
  z.object({ kind: z.literal('confirm'), content: ref, layout: ref.nullable(), reason }),
  z.object({ kind: z.literal('leave-out'), content: ref }),
  z.object({ kind: z.literal('split'), side, region: ref }),
  z.object({ kind: z.literal('merge'), side, regions: z.array(ref) }),
  z.object({ kind: z.literal('reorder'), sections: z.array(ref) }),
  z.object({ kind: z.literal('rewrite'), content: ref, text: z.string() }),
  z.object({ kind: z.literal('swap-picture'), content: ref, picture: z.string() }),
]) satisfies z.ZodType<Edit>;
