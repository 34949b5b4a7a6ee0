import { z } from 'zod';
import { DEVICES, type AssetPath, type Snapshot } from '../../core/page/snapshot';
import type { PageSummary } from '../../core/page/summary';
import type { Side } from '../../core/project/edit';
import { call } from './call';

export const pageCalls = {
  'pages.capture': call(
    z.object({ source: z.string().min(1), device: z.enum(DEVICES), byHand: z.boolean().optional() }),
  ).returns<PageSummary>(),
  'pages.get': call(z.object({ id: z.string() })).returns<Snapshot>(),
  'pages.recent': call(z.object({})).returns<PageSummary[]>(),
  /** The path that the designer chose, if any. */
  'pages.browse': call(z.object({})).returns<string | undefined>(),
  'pages.sample': call(z.object({})).returns<Record<Side, string>>(),
  /** Adds a picture of the designer's choice to the library. */
  'pages.choose-picture': call(z.object({})).returns<AssetPath | undefined>(),
};
