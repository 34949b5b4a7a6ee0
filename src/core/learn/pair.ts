import { sum } from '../collections';
import { mapPages } from '../match/map-pages';
import type { Mapping, Pins, Weights } from '../match/mapping';
import { constraintsOf, prototypeOf, resolvePins } from '../match/pins';
import type { Side } from '../project/edit';
import type { RegionId, RegionTree } from '../segment/region';
import { segment } from '../segment/segment';
import type { Example, TrainingSet } from './example';
import { fromSkeleton, type Skeleton } from './skeleton';

/** An example as today's segmenter sees it. */
export interface Pair {
  example: Example;
  content: RegionTree;
  layout: RegionTree;
  pins: Pins;
  /** The edge that each pin asks for: a pin on one item of a repeat stands for that field of every item. */
  targets: Pins;
}

export function pairOf(example: Example, content: RegionTree, layout: RegionTree): Pair {
  const pins = resolvePins(content, layout, example.edits);
  const constraints = constraintsOf(content, layout, pins);
  const targets = new Map<RegionId, RegionId | null>();
  for (const [from, to] of pins) {
    const id = prototypeOf(content, from);
    const target = to === null ? null : (constraints.get(id) ?? to);
    targets.set(id, target === null ? null : prototypeOf(layout, target));
  }
  return { example, content, layout, pins, targets };
}

/** Turns examples into pairs when they are first needed. A page that many examples share is segmented once a side. */
export function pairMaker(skeletonOf: (id: string) => Skeleton): (example: Example) => Pair {
  const trees = new Map<string, RegionTree>();
  const pairs = new Map<Example, Pair>();
  function treeOf(example: Example, side: Side): RegionTree {
    const edits = example.edits.filter((edit) => 'side' in edit && edit.side === side);
    const key = JSON.stringify([side, example[side], edits]);
    if (!trees.has(key)) trees.set(key, segment(fromSkeleton(skeletonOf(example[side])), edits, side));
    return trees.get(key)!;
  }
  return (example) => {
    if (!pairs.has(example)) pairs.set(example, pairOf(example, treeOf(example, 'content'), treeOf(example, 'layout')));
    return pairs.get(example)!;
  };
}

export const pairsOf = ({ pages, examples }: TrainingSet): Pair[] => examples.map(pairMaker((id) => pages[id]!));

/** The references of each two pages. */
export const byPages = (pairs: readonly Pair[]): Pair[][] => [
  ...Map.groupBy(pairs, ({ example }) => `${example.content} ${example.layout}`).values(),
];

export const predict = ({ content, layout }: Pair, weights: Weights): Mapping => mapPages(content, layout, { weights });

/** Each content region's partner, named as `Pair.targets` names it. */
export const partnersIn = ({ layout }: Pair, { edges }: Mapping): Pins =>
  new Map(edges.map((edge) => [edge.content, edge.layout === null ? null : prototypeOf(layout, edge.layout)]));

/** Those of the pins that a mapping's partners agree with. */
export const keptOf = (pins: Pins, partners: Pins): Pins =>
  new Map([...pins].filter(([id, target]) => (partners.get(id) ?? null) === target));

export const countBroken = (pins: Pins, partners: Pins): number => pins.size - keptOf(pins, partners).size;

/** How many pinned regions a mapping gets wrong. */
export const missesOf = (pair: Pair, mapping: Mapping): number => countBroken(pair.targets, partnersIn(pair, mapping));

/** The share of all pins that the matcher gets right without them. */
export function agreementOf(pairs: readonly Pair[], weights: Weights): number {
  const misses = sum(pairs, (pair) => missesOf(pair, predict(pair, weights)));
  return 1 - misses / (sum(pairs, ({ targets }) => targets.size) || 1);
}
