import { candidatesFor } from '../../core/match/map-pages';
import type { Candidate, Weights } from '../../core/match/mapping';
import { Memory } from '../../core/match/memory';
import { resolvePins } from '../../core/match/pins';
import { arrange, type Arrangement } from '../../core/plan/arrange';
import type { ProjectDocument } from '../../core/project/document';
import { toOutline } from '../../core/project/outline';
import { renderPlan, type Draft } from '../../core/render/render-plan';
import type { RegionId } from '../../core/segment/region';
import { serveMethods } from '../workers/remote';
import type { Pair } from './snapshots';

let loaded: Pair & { weights: Weights; memory: Memory };
let last: { key: string; arrangement: Arrangement; draft?: Draft } | undefined;

function arranged({ edits, settings }: ProjectDocument): NonNullable<typeof last> {
  const key = JSON.stringify([edits, settings]);
  if (last?.key !== key) {
    const { content, layout, weights, memory } = loaded;
    last = {
      key,
      arrangement: arrange({ content: content.page, layout: layout.page, edits, settings, weights, memory }),
    };
  }
  return last;
}

/** Runs in a worker, which holds the open project's pages between its edits. */
const arranger = {
  load(pair: Pair, weights: Weights): void {
    loaded = { ...pair, weights, memory: new Memory() };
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
    const { weights, memory } = loaded;
    return candidatesFor(content, layout, { weights, pins, memory }, region);
  },
};

export type Arranger = typeof arranger;

serveMethods(arranger);
