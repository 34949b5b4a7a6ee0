import { sum } from '../collections';
import { mapPages } from '../match/map-pages';
import type { Mapping, Weights } from '../match/mapping';
import { canHold, scopeOf } from '../match/scope';
import { seededRandom, shuffled } from '../random';
import { pathOf, regionAt } from '../segment/read';
import type { RegionId, RegionTree } from '../segment/region';
import { missesOf, predict, type Pair } from './pair';
import { difference, floorOf, shifted } from './weights';

export interface Schedule {
  steps: number;
  /** The farthest that one step may move the weights, so that no odd example undoes what is known. */
  maxStep: number;
  /** By how much a reference should be cheaper than a prediction with one wrong pin. */
  margin: number;
  /** A reference that costs this much more than the prediction is taken for a wrong label, and skipped. */
  maxGap?: number;
  /** How readily each weight changes, from 0 (never) to 1, which is the default. */
  easeOf?: (id: string) => number;
}

const SEED = 2002;

/**
 * The averaged structured perceptron (Collins, 2002). The reference is the cheapest mapping that keeps an example's
 * pins, so the regions that the designer has not looked at teach nothing. Each step is as long as it takes to give the
 * reference its margin, as in passive-aggressive learning (Crammer et al., 2006).
 */
export function trainPerceptron(pairs: readonly Pair[], start: Weights, schedule: Schedule): Weights {
  const random = seededRandom(SEED);
  const total: Weights = {};
  const averagedSteps = Math.ceil(schedule.steps / 2);
  // Pairs that need no step at the present weights.
  const settled = new Set<Pair>();
  let weights = start;
  let queue: Pair[] = [];
  for (let left = schedule.steps; left > 0 && pairs.length > 0; left--) {
    if (queue.length === 0) queue = shuffled(pairs, random);
    const pair = queue.pop()!;
    const next = settled.has(pair) ? weights : step(pair, weights, schedule);
    if (next === weights) settled.add(pair);
    else settled.clear();
    weights = next;
    if (left > averagedSteps) continue;
    for (const [id, amount] of Object.entries(difference(weights, start))) total[id] = (total[id] ?? 0) + amount;
  }
  return shifted(start, total, 1 / averagedSteps);
}

function step(
  pair: Pair,
  weights: Weights,
  { maxStep, margin, maxGap = Infinity, easeOf = () => 1 }: Schedule,
): Weights {
  const prediction = predict(pair, weights);
  const misses = missesOf(pair, prediction).length;
  if (misses === 0) return weights;
  const reference = referenceOf(pair, weights);
  // Then the search has failed, and not the weights.
  if (reference.cost < prediction.cost - 1e-6) return weights;
  if (reference.cost > prediction.cost + maxGap) return weights;
  const direction = Object.entries(difference(prediction.features, reference.features)).filter(
    ([id, amount]) => amount > 0 || (weights[id] ?? 0) > floorOf(id),
  );
  const length = Math.sqrt(sum(direction, ([id, amount]) => easeOf(id) * amount ** 2));
  if (length === 0) return weights;
  const shortfall = reference.cost - prediction.cost + margin * Math.sqrt(misses);
  return shifted(
    weights,
    Object.fromEntries(direction.map(([id, amount]) => [id, easeOf(id) * amount])),
    Math.min(maxStep, shortfall / length) / length,
  );
}

const sectionOf = (tree: RegionTree, id: RegionId): RegionId => pathOf(tree, id).at(-1)!.id;

/**
 * Leaves out what no weights could bring about: a section in a place that cannot hold it, and a region taken away from
 * the rest of its section. Learning from those would only push the weights about.
 */
function referenceOf({ content, layout, pins }: Pair, weights: Weights): Mapping {
  const [sections, hosts] = [content, layout].map(
    (tree) => new Map(scopeOf(tree, regionAt(tree, 0)).subjects.map((subject) => [subject.region.id, subject])),
  );
  const mapping = mapPages(content, layout, { weights, pins });
  const partners = new Map(mapping.edges.map((edge) => [edge.content, edge.layout]));
  const reachable = [...pins].filter(([from, to]) => {
    const section = sectionOf(content, from);
    const host = partners.get(section) ?? null;
    const fits = host === null || canHold(hosts!.get(host)!, sections!.get(section)!);
    return fits && (to === null || host === sectionOf(layout, to));
  });
  return reachable.length === pins.size ? mapping : mapPages(content, layout, { weights, pins: new Map(reachable) });
}
