import { mapPages } from '../match/map-pages';
import type { Mapping, Weights } from '../match/mapping';
import type { Memory } from '../match/memory';
import { resolvePins } from '../match/pins';
import { fastSearch } from '../match/search/fast-search';
import { metropolisSearch } from '../match/search/metropolis';
import type { Page } from '../page/page';
import type { Edit, Side } from '../project/edit';
import type { Settings } from '../project/settings';
import { resolveRef } from '../segment/refs';
import type { RegionId, RegionTree } from '../segment/region';
import { segment } from '../segment/segment';
import { poolFrame } from './frame-pool';
import { linksOf } from './links';
import { makePlan } from './make-plan';
import type { Link, Plan } from './plan';

export interface Arrangement {
  content: RegionTree;
  layout: RegionTree;
  mapping: Mapping;
  plan: Plan;
  links: Link[];
}

export interface ArrangeRequest {
  content: Page;
  layout: Page;
  edits: readonly Edit[];
  settings: Settings;
  weights: Weights;
  /** For a caller that arranges one pair again and again. */
  memory?: Memory;
}

const lastTrees = new WeakMap<Page, { reshaping: string; tree: RegionTree }>();

/** Most corrections leave both trees as they were, and segmenting takes longer than matching does. */
function treeOf(page: Page, edits: readonly Edit[], side: Side): RegionTree {
  const reshaping = JSON.stringify([side, edits.filter((edit) => 'side' in edit && edit.side === side)]);
  const last = lastTrees.get(page);
  if (last?.reshaping === reshaping) return last.tree;
  const tree = segment(page, edits, side);
  lastTrees.set(page, { reshaping, tree });
  return tree;
}

/** Segments, matches and plans. */
export function arrange(request: ArrangeRequest): Arrangement {
  const { edits, settings, weights, memory } = request;
  const content = treeOf(request.content, edits, 'content');
  const layout = treeOf(request.layout, edits, 'layout');
  const pins = resolvePins(content, layout, edits);
  const search = settings.search === 'metropolis' ? metropolisSearch : fastSearch;
  const mapping = mapPages(content, layout, { weights, pins, search, memory });
  const brief = { content, layout, mapping, pins, unmatched: settings.unmatched };
  const plan = makePlan({ ...brief, leftOut: leftOutBy(edits, content), order: sectionOrder(edits, content) });
  poolFrame(plan, content, layout);
  return { content, layout, mapping, plan, links: linksOf(plan, content, mapping, pins) };
}

/** A region that was left out comes back when it is matched again. */
export function leftOutBy(edits: readonly Edit[], content: RegionTree): Set<RegionId> {
  const leftOut = new Set<RegionId>();
  for (const edit of edits) {
    if (edit.kind !== 'leave-out' && edit.kind !== 'match' && edit.kind !== 'no-match') continue;
    const id = resolveRef(content, edit.content);
    if (id === undefined) continue;
    if (edit.kind === 'leave-out') leftOut.add(id);
    else leftOut.delete(id);
  }
  return leftOut;
}

/** The sections that the latest reordering names trade places among themselves; the others stay. */
function sectionOrder(edits: readonly Edit[], content: RegionTree): RegionId[] {
  const refs = edits.findLast((edit) => edit.kind === 'reorder')?.sections ?? [];
  const named = new Set(
    refs.flatMap((ref) => resolveRef(content, ref) ?? []).filter((id) => content.sections.includes(id)),
  );
  const queue = [...named];
  return content.sections.map((id) => (named.has(id) ? queue.shift()! : id));
}
