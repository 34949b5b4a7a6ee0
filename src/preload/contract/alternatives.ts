import { z } from 'zod';
import { type Alternative, MAX_ALTERNATIVES } from '../../core/alternatives/alternative';
import { call } from './call';
import { filterSchema } from './gallery';

const direction = z.object({
  title: z.string(),
  html: z.string(),
  palette: z.array(z.string().regex(/^#[0-9a-f]{6}$/)),
  typefaces: z.array(z.string()),
});

export const alternativesCalls = {
  /** Each result comes as an event, marked with `round`. Returns why any design could not be used. */
  'alternatives.pour': call(
    z.object({
      round: z.int(),
      content: z.string(),
      count: z.int().min(1).max(MAX_ALTERNATIVES),
      filter: filterSchema,
    }),
  ).returns<string[]>(),
  /** The path written, or null if the designer cancels. */
  'alternatives.export-pitch': call(
    z.object({ content: z.string(), directions: z.array(direction).min(1), format: z.enum(['html', 'pdf']) }),
  ).returns<string | null>(),
};

export interface AlternativesEvents {
  'alternatives.poured': { round: number; alternative: Alternative };
}
