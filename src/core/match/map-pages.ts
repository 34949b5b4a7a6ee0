import { sum } from '../collections';
import { regionAt } from '../segment/read';
import type { RegionId, RegionTree } from '../segment/region';
import { type Tally, tallyPair } from './costs';
import { labelOf, SECTION } from './features';
import type { Candidate, Edge, Mapping, Pins, Weights } from './mapping';
import { Matcher, type Solved } from './matcher';
import type { Memory } from './memory';
import { constraintsOf, prototypeOf } from './pins';
import { scopeOf } from './scope';
import { fastSearch } from './search/fast-search';
import type { Search } from './search/problem';
import type { Subject } from './subject';

export interface MatchOptions {
  weights: Weights;
  pins?: Pins;
  search?: Search;
  memory?: Memory;
}

const NO_PINS: Pins = new Map();
const REASONS = 3;

/** A content region's place in the problem that decided it. */
interface Decision {
  subject: Subject;
  solved: Solved;
  row: number;
}

function decide(
  content: RegionTree,
  layout: RegionTree,
  { weights, pins = NO_PINS, search = fastSearch, memory }: MatchOptions,
): { matcher: Matcher; top: Solved; pool: Solved; decisions: Decision[] } {
  const matcher = new Matcher(content, layout, weights, constraintsOf(content, layout, pins), search, memory);
  const within = (solved: Solved): Decision[] =>
    solved.content.subjects.flatMap((subject, row) => {
      const partner = partnerOf({ subject, solved, row });
      // A leaf that is a guest of a list would be that list's guest again, without end.
      const isLoneGuest = solved.guests.has(row) && !subject.region.children.length;
      const inner = partner && !isLoneGuest ? matcher.inner(subject, partner) : undefined;
      // A leaf that went into a list is decided by the list's field.
      return [
        ...(inner && !subject.region.children.length ? [] : [{ subject, solved, row }]),
        ...(inner ? within(inner) : []),
      ];
    });
  const top = matcher.solve(regionAt(content, 0), regionAt(layout, 0));
  const pool = matcher.pool(top);
  const moved = within(pool).filter((decision) => decision.solved !== pool || partnerOf(decision));
  return { matcher, top, pool, decisions: [...within(top), ...moved] };
}

const partnerOf = ({ solved, row }: Decision): Subject | undefined =>
  solved.guests.get(row) ?? solved.layout[solved.solution.partners[row]!];

/** Each partner that a region could take, and what it would cost with all else left alone. */
function choicesOf({ solved, row }: Decision): { partner: Subject | undefined; cost: number }[] {
  const { problem, layout, originals } = solved;
  const choices = layout.slice(0, originals).map((partner, column) => ({
    partner,
    cost: problem.pairCosts[row * layout.length + column]! - problem.layoutNoMatchCosts[column]!,
  }));
  return [...choices, { partner: undefined, cost: problem.contentNoMatchCosts[row]! }]
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
}

function confidenceOf(decision: Decision): number {
  const choices = choicesOf(decision);
  const chosen = choices.find(({ partner }) => partner === partnerOf(decision));
  const rival = choices.find((choice) => choice !== chosen);
  return chosen && rival ? 1 / (1 + Math.exp(chosen.cost - rival.cost)) : 1;
}

/** The cheapest mapping that the search finds between two pages, with the pins held. */
export function mapPages(content: RegionTree, layout: RegionTree, options: MatchOptions): Mapping {
  const { matcher, top, pool, decisions } = decide(content, layout, options);
  const pins = options.pins ?? NO_PINS;
  const pinned = new Set([...pins.keys()].map((id) => prototypeOf(content, id)));
  const edges = new Map<RegionId, Edge>();
  const unmatched = (subject: Subject): void => {
    const { id, repeat, parent } = subject.region;
    if (!edges.has(id)) edges.set(id, { content: id, layout: null, confidence: 1, pinned: pinned.has(id) });
    if (repeat || parent === 0) scopeOf(content, subject.region).subjects.forEach(unmatched);
  };
  for (const decision of decisions) {
    const { id } = decision.subject.region;
    const confidence = pinned.has(id) ? 1 : confidenceOf(decision);
    const partner = partnerOf(decision);
    const plain = !!partner && decision.solved === top && matcher.inner(decision.subject, partner)?.plain;
    edges.set(id, {
      content: id,
      layout: partner?.region.id ?? null,
      confidence,
      pinned: pinned.has(id),
      ...(plain && { plain }),
    });
  }
  top.content.subjects.forEach(unmatched);
  const features: Weights = {};
  const tally: Tally = (id, value) => value && (features[id] = (features[id] ?? 0) + value);
  matcher.tally(top, tally);
  matcher.tallyPool(pool, tally);
  const cost = sum(Object.entries(features), ([id, value]) => value * (options.weights[id] ?? 0));
  return { edges: [...edges.values()].sort((a, b) => a.content - b.content), cost, features };
}

/** The partners that the model weighs for a region, best first, as if it were not pinned. */
export function candidatesFor(
  content: RegionTree,
  layout: RegionTree,
  options: MatchOptions,
  region: RegionId,
): Candidate[] {
  const id = prototypeOf(content, region);
  const pins = new Map([...(options.pins ?? NO_PINS)].filter(([from]) => prototypeOf(content, from) !== id));
  const decision = decide(content, layout, { ...options, pins }).decisions.find(
    ({ subject }) => subject.region.id === id,
  );
  if (!decision) return [];
  const choices = choicesOf(decision);
  const termsOf = (partner: Subject): Weights => {
    const terms: Weights = {};
    tallyPair(
      decision.subject,
      partner,
      (feature, value) => (terms[feature] = value * (options.weights[feature] ?? 0)),
    );
    return terms;
  };
  const rivals = choices.flatMap(({ partner }) => (partner ? [termsOf(partner)] : []));
  const usual = [...new Set(rivals.flatMap(Object.keys))]
    .filter((feature) => !feature.includes('role.'))
    .map((feature) => ({ feature, mean: sum(rivals, (terms) => terms[feature] ?? 0) / rivals.length }));
  return choices.map(({ partner, cost }) => {
    if (!partner) return { layout: null, cost, reasons: [] };
    // A reason is a way in which this partner suits better than the others do.
    const terms = termsOf(partner);
    const gains = usual
      .map(({ feature, mean }) => ({ feature, gain: mean - (terms[feature] ?? 0) }))
      .filter(({ gain }) => gain > 0.01);
    return {
      layout: partner.region.id,
      cost,
      reasons: gains
        .sort((a, b) => b.gain - a.gain)
        .slice(0, REASONS)
        .map(({ feature }) => labelOf(feature.replace(SECTION, ''))),
    };
  });
}
