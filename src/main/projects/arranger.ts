import { candidatesFor } from '../../core/match/map-pages';
import type { Candidate, Weights } from '../../core/match/mapping';
import { resolvePins } from '../../core/match/pins';
import { arrange, type Arrangement } from '../../core/plan/arrange';
import type { ProjectDocument } from '../../core/project/document';
import { toOutline } from '../../core/project/outline';
import { renderPlan, type Draft } from '../../core/render/render-plan';
import type { RegionId } from '../../core/segment/region';
import { serveMethods } from '../workers/remote';
import type { Pair } from './snapshots';

let loaded: Pair & { weights: Weights };
let last: { key: string; arrangement: Arrangement; draft?: Draft } | undefined;

function arranged({ edits, settings }: ProjectDocument): NonNullable<typeof last> {
  const key = JSON.stringify([edits, settings]);
  if (last?.key !== key) {
    const { content, layout, weights } = loaded;
    last = { key, arrangement: arrange({ content: content.page, layout: layout.page, edits, settings, weights }) };
  }
  return last;
}

/** Runs in a worker, which holds the open project's pages between its edits. */
const arranger = {
  load(pair: Pair, weights: Weights): void {
    loaded = { ...pair, weights };
    last = undefined;
  },
  arrange(document: ProjectDocument): string {
    return toOutline(arranged(document).arrangement);
  },
  draft(document: ProjectDocument): Draft {
    const state = arranged(document);
    return (state.draft ??= renderPlan(state.arrangement, {
      metadata: loaded.content.metadata,
      edits: document.edits,
    }));
  },
  candidates(document: ProjectDocument, region: RegionId): Candidate[] {
    const { content, layout } = arranged(document).arrangement;
    const pins = resolvePins(content, layout, document.edits);
    return candidatesFor(content, layout, { weights: loaded.weights, pins }, region);
  },
};

export type Arranger = typeof arranger;

serveMethods(arranger);
