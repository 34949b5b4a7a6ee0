import { sum } from '../collections';
import { mapPages } from '../match/map-pages';
import type { Pins, Weights } from '../match/mapping';
import { regionAt } from '../segment/read';
import type { RegionId, RegionTree } from '../segment/region';
import type { Pair } from './pair';

/** The paper's statistics of a set of mappings, each from 0 to 1, and absent where there is nothing to count. */
export interface Statistics {
  consistency?: number;
  ancestry?: number;
  siblings?: number;
}

const shareOf = (verdicts: boolean[]): number | undefined =>
  verdicts.length > 0 ? verdicts.filter(Boolean).length / verdicts.length : undefined;

function meanOf(values: (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? sum(known, (value) => value) / known.length : undefined;
}

/** The share of regions that two mappings of one pair assign alike. */
export const consistencyOf = (a: Pins, b: Pins): number | undefined =>
  shareOf([...new Set([...a.keys(), ...b.keys()])].map((id) => (a.get(id) ?? null) === (b.get(id) ?? null)));

/** A repeat's fields hang from the repeat, because its items have no edges of their own. */
function parentOf(tree: RegionTree, id: RegionId): RegionId {
  const parent = regionAt(tree, regionAt(tree, id).parent);
  return parent.parent > 0 && regionAt(tree, parent.parent).repeat && !parent.repeat ? parent.parent : parent.id;
}

const matchesIn = (mapping: Pins): [RegionId, RegionId][] =>
  [...mapping].filter((edge): edge is [RegionId, RegionId] => edge[1] !== null);

/** The share of matched regions whose parents are matched with each other. The two roots count as matched. */
export const ancestryOf = (content: RegionTree, layout: RegionTree, mapping: Pins): number | undefined =>
  shareOf(
    matchesIn(mapping).map(([from, to]) => {
      const parent = parentOf(content, from);
      return (parent === 0 ? 0 : mapping.get(parent)) === parentOf(layout, to);
    }),
  );

/** The share of groups of matched siblings whose partners are siblings too. */
export const siblingsOf = (content: RegionTree, layout: RegionTree, mapping: Pins): number | undefined =>
  shareOf(
    [...Map.groupBy(matchesIn(mapping), ([from]) => parentOf(content, from)).values()]
      .filter((group) => group.length > 1)
      .map((group) => new Set(group.map(([, to]) => parentOf(layout, to))).size === 1),
  );

/** Of each pair's mapping as the designer saw it: their pins, and the model's choices for the rest. */
export function statisticsOf(pairs: readonly Pair[], weights: Weights): Statistics {
  const mapped = pairs.map(({ content, layout, pins }) => {
    const { edges } = mapPages(content, layout, { weights, pins });
    return { content, layout, mapping: new Map(edges.map((edge) => [edge.content, edge.layout])) };
  });
  const consistencies = mapped.flatMap((a, index) =>
    mapped
      .slice(0, index)
      .filter((b) => a.content === b.content && a.layout === b.layout)
      .map((b) => consistencyOf(a.mapping, b.mapping)),
  );
  return {
    consistency: meanOf(consistencies),
    ancestry: meanOf(mapped.map(({ content, layout, mapping }) => ancestryOf(content, layout, mapping))),
    siblings: meanOf(mapped.map(({ content, layout, mapping }) => siblingsOf(content, layout, mapping))),
  };
}
