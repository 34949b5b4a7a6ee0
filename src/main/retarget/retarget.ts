import type { Weights } from '../../core/match/mapping';
import type { Snapshot } from '../../core/page/snapshot';
import { arrange, type Arrangement } from '../../core/plan/arrange';
import type { Edit } from '../../core/project/edit';
import { DEFAULT_SETTINGS, type Settings } from '../../core/project/settings';
import { renderPlan } from '../../core/render/render-plan';
import type { Report } from '../../core/report/report';
import type { Context } from '../context';
import { finishDraft } from '../finish/finish-draft';
import { currentWeights } from '../learn/current-weights';

export interface RetargetOptions {
  content: Snapshot;
  layout: Snapshot;
  edits?: Edit[];
  settings?: Settings;
  /** The library's current model, unless given. */
  weights?: Weights;
  signal?: AbortSignal;
}

export interface Retargeted {
  arrangement: Arrangement;
  /** Ready for `exportPage`. */
  html: string;
  report: Report;
}

/** One page's content in another's design. */
export async function retarget(context: Context, options: RetargetOptions): Promise<Retargeted> {
  const { content, layout, edits = [], settings = DEFAULT_SETTINGS, signal } = options;
  const weights = options.weights ?? (await currentWeights(context));
  const arrangement = arrange({ content: content.page, layout: layout.page, edits, settings, weights });
  const draft = renderPlan(arrangement, { metadata: content.metadata, edits });
  return { arrangement, ...(await finishDraft(context, { draft, arrangement, content, edits, settings, signal })) };
}
