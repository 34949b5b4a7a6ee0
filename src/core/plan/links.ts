import type { Mapping, Pins } from '../match/mapping';
import { prototypeOf } from '../match/pins';
import type { RegionId, RegionTree } from '../segment/region';
import type { Fill, Link, Plan } from './plan';

/** What a plan does with each section, repeat, item and leaf. */
export function linksOf(plan: Plan, content: RegionTree, mapping: Mapping, pins: Pins): Link[] {
  const edges = new Map(mapping.edges.map((edge) => [edge.content, edge]));
  const links = new Map<RegionId, Link>();
  const used = new Set<RegionId>();
  const add = (id: RegionId, layout: RegionId | null, isDropped = false): void => {
    const edge = edges.get(prototypeOf(content, id));
    const how = isDropped ? 'dropped' : layout === null ? 'kit' : used.has(layout) ? 'copy' : 'slot';
    const pinned = pins.has(id) || !!edge?.pinned;
    links.set(id, { content: id, layout, how, confidence: pinned ? 1 : (edge?.confidence ?? 1), pinned });
    if (layout !== null) used.add(layout);
  };
  const visit = (fill: Fill): void => {
    if (!fill.placements.some((placement) => placement.content === fill.content)) add(fill.content, fill.layout);
    for (const placement of fill.placements) {
      add(placement.content, 'layout' in placement ? placement.layout : null, placement.kind === 'dropped');
      if (placement.kind === 'list') placement.items.forEach(visit);
    }
  };
  plan.sections.forEach(visit);
  return [...links.values()].sort((a, b) => a.content - b.content);
}
