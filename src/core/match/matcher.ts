import { sum } from '../collections';
import type { Side } from '../project/edit';
import { FIELD_HINTS } from '../segment/leaves';
import { pathOf, regionAt } from '../segment/read';
import type { Region, RegionId, RegionTree } from '../segment/region';
import { isGroup, isSection, pairCosts, type Tally, tallyNoMatch, tallyPair } from './costs';
import { leadOf } from './lead';
import type { Weights } from './mapping';
import { demandsWithin, type Memory } from './memory';
import { itemOutcome, plainOutcome, slottedOutcome } from './outcome';
import { chainOf } from './pins';
import { canHold, type Scope, scopeOf } from './scope';
import { NONE, type Problem, type Search, type Solution } from './search/problem';
import { searchInOrder, searchWithRhythm } from './sequence';
import { isFact, type Subject } from './subject';

/** A problem between two scopes, solved. */
export interface Solved {
  content: Scope;
  /** At the level of sections, with spare copies after the originals. */
  layout: Subject[];
  /** How many of `layout` are originals. */
  originals: number;
  problem: Problem;
  solution: Solution;
  /** Rows that are pinned to a region that the problem does not have, or that another pin has taken. */
  guests: Map<number, Subject>;
  /** Features of the solution as a whole, which its cost includes. */
  outcome?: Weights;
  /** Only the lead has slots, and the layout's other parts go at no cost. */
  plain?: boolean;
}

const SPARE_COPIES = 3;
/** A field that the kit sets with the rest of its list looks better than one that is squeezed into another's items. */
const KIT_LIST_SHARE = 0.8;
/** So does a part of a section that the kit sets whole. */
const PLAIN_SHARE = 0.75;

const isFrame = ({ region }: Subject): boolean => region.zone === 'header' || region.zone === 'footer';
const hasScope = ({ region }: Subject): boolean => region.repeat || region.parent === 0;

/** A long list counts for more than a short one, but not in proportion. */
const weightOf = ({ region }: Subject): number => (region.repeat ? Math.min(2, Math.sqrt(region.children.length)) : 1);

/**
 * Flexible tree matching from the top down. A section or a repeat is one node among its siblings, and the cost of an
 * edge between two of them includes the best matching of what is in them.
 */
export class Matcher {
  private readonly solved = new Map<number, Solved>();
  private readonly noMatchCosts = new Map<Subject, number>();
  private readonly ownCost: (content: Subject, layout: Subject) => number;
  /** Slots that are kept for a region from another section. */
  private readonly reserved = new Set<RegionId>();
  private readonly demands: Record<Side, Map<RegionId, string>>;

  constructor(
    private readonly content: RegionTree,
    private readonly layout: RegionTree,
    private readonly weights: Weights,
    private readonly constraints: ReadonlyMap<RegionId, RegionId | null>,
    private readonly search: Search,
    private readonly memory?: Memory,
  ) {
    this.ownCost = pairCosts(weights);
    for (const [from, to] of constraints) {
      if (to === null || regionAt(layout, to).repeat) continue;
      if (constraints.get(pathOf(content, from).at(-1)!.id) !== pathOf(layout, to).at(-1)!.id) this.reserved.add(to);
    }
    this.demands = {
      content: demandsWithin(content, constraints),
      layout: demandsWithin(layout, this.reserved.entries()),
    };
  }

  /** The problem inside a matched pair, if either has an inside. */
  inner(content: Subject, layout: Subject): Solved | undefined {
    return hasScope(content) || hasScope(layout) ? this.solve(content.region, layout.region) : undefined;
  }

  solve(from: Region, to: Region): Solved {
    const key = from.id * this.layout.regions.length + to.id;
    let solved = this.solved.get(key);
    if (!solved)
      this.solved.set(key, (solved = this.memory ? this.recall(this.memory, from, to) : this.decide(from, to)));
    return solved;
  }

  private recall(memory: Memory, from: Region, to: Region): Solved {
    const demands = [this.demands.content.get(from.id), this.demands.layout.get(to.id)].join('|');
    return memory.recall(from, to, { demands, search: this.search }, () => this.decide(from, to));
  }

  /** A section is set plain where that costs less than its host's own slots do. */
  private decide(from: Region, to: Region): Solved {
    const slotted = this.pose(from, to);
    if (from.parent !== 0)
      return from.repeat && to.repeat && from.zone === 'main'
        ? this.withOutcome(slotted, itemOutcome(slotted))
        : slotted;
    const section = { tree: this.content, page: this.content.page, region: from };
    const host = { tree: this.layout, page: this.layout.page, region: to };
    const outcome = slottedOutcome(section, host, slotted);
    if (!outcome) return slotted;
    const patched = this.withOutcome(slotted, outcome);
    const [lead, slots] = [leadOf(this.content, from), leadOf(this.layout, to)];
    const isLead = (part: Region, slot: Region): boolean =>
      (lead.includes(part) && slots.includes(slot)) || (part.backdrop && slot.backdrop);
    const { content, layout, problem } = slotted;
    const isPinned =
      layout.some(({ region }) => this.reserved.has(region.id)) ||
      [...problem.pins].some(
        ([row, column]) => column !== NONE && !isLead(content.subjects[row]!.region, layout[column]!.region),
      );
    if (isPinned) return patched;
    const features = plainOutcome(section, host);
    // Most hosts that fit are cheaper than the kit's share alone, and need no second search.
    const inKit = sum(content.subjects, (subject) =>
      lead.includes(subject.region) || subject.region.backdrop ? 0 : this.noMatchCost(subject, 'content'),
    );
    if (patched.solution.cost <= PLAIN_SHARE * inKit + this.costOf(features)) return patched;
    const plain = this.withOutcome(this.pose(from, to, isLead), features);
    return plain.solution.cost < patched.solution.cost ? plain : patched;
  }

  private costOf(features: Weights): number {
    return sum(Object.entries(features), ([id, value]) => value * (this.weights[id] ?? 0));
  }

  private withOutcome(solved: Solved, outcome: Weights): Solved {
    return { ...solved, outcome, solution: { ...solved.solution, cost: solved.solution.cost + this.costOf(outcome) } };
  }

  private pose(from: Region, to: Region, isLead?: (part: Region, slot: Region) => boolean): Solved {
    const [content, target] = [scopeOf(this.content, from), scopeOf(this.layout, to)];
    const originals = target.subjects.length;
    const isPage = from.role === 'page';
    const pinnedSections = content.subjects.filter(({ region }) => this.constraints.get(region.id)).length;
    const hosts = Math.max(1, target.subjects.filter(({ region }) => region.role === 'section').length);
    const copies = isPage
      ? Math.min(
          content.subjects.length,
          Math.max(pinnedSections, Math.ceil(content.subjects.length / hosts) + SPARE_COPIES),
        )
      : 1;
    const layout = Array.from({ length: copies }, () => target.subjects).flat();

    const pins = new Map<number, number>();
    const guests = new Map<number, Subject>();
    const costs = new Float64Array(content.subjects.length * layout.length);
    content.subjects.forEach((subject, row) => {
      const wanted = this.constraints.get(subject.region.id);
      if (wanted !== undefined) {
        const taken = new Set(pins.values());
        const column = layout.findIndex(({ region }, at) => region.id === wanted && !taken.has(at));
        pins.set(row, column);
        if (column === NONE && wanted !== null) guests.set(row, this.subjectOf(wanted));
      }
      target.subjects.forEach((slot, column) => {
        const isOpen =
          wanted === undefined
            ? (isLead?.(subject.region, slot.region) ?? true) &&
              canHold(slot, subject) &&
              !this.reserved.has(slot.region.id)
            : slot.region.id === wanted;
        const cost = isOpen ? this.pairCost(subject, slot) : Infinity;
        for (let copy = 0; copy < copies; copy++) {
          const isOnce = copy > 0 && slot.region.role === 'hero' && wanted === undefined;
          costs[row * layout.length + copy * originals + column] = isOnce
            ? Infinity
            : cost + reuseOf(copy, slot) * (this.weights.reuse ?? 0);
        }
      });
    });
    const problem: Problem = {
      contentParents: content.parents,
      layoutParents: isPage ? new Int32Array(layout.length).fill(NONE) : target.parents,
      pairCosts: costs,
      contentNoMatchCosts: Float64Array.from(content.subjects, (subject, row) =>
        guests.has(row)
          ? this.ownCost(subject, guests.get(row)!)
          : (isLead ? PLAIN_SHARE : 1) * this.noMatchCost(subject, 'content'),
      ),
      layoutNoMatchCosts: Float64Array.from(layout, (slot, column) =>
        column < originals && !isLead ? this.noMatchCost(slot, 'layout') : 0,
      ),
      ancestryWeight: Math.max(0, this.weights.ancestry ?? 0),
      siblingWeight: Math.max(0, this.weights.sibling ?? 0),
      pins,
    };
    const solution = isPage
      ? searchWithRhythm(this.search, problem, content.subjects, layout)
      : searchInOrder(this.search, problem, content.subjects, layout);
    return { content, layout, originals, problem, guests, solution, plain: !!isLead };
  }

  /**
   * A second chance across sections. Header and footer draw on one pool of content, and an article's date, tags and the
   * like go wherever the layout has them, above the text or below it.
   */
  pool(top: Solved): Solved {
    const [spare, vacant]: [Subject[], Set<Subject>] = [[], new Set()];
    const hosts = [...top.solution.partners].map((column) => top.layout[column]);
    for (const frame of top.layout.filter((slot) => isFrame(slot) && !hosts.includes(slot))) {
      for (const slot of scopeOf(this.layout, frame.region).subjects) vacant.add(slot);
    }
    top.content.subjects.forEach((section, at) => {
      const host = hosts[at];
      if (host && this.solve(section.region, host.region).plain) return;
      const partners = host && this.solve(section.region, host.region).solution.partners;
      spare.push(
        ...scopeOf(this.content, section.region).subjects.filter(
          ({ region }, row) => (partners?.[row] ?? NONE) === NONE && !this.constraints.has(region.id),
        ),
      );
      if (!host || hosts.indexOf(host) !== hosts.lastIndexOf(host)) return;
      scopeOf(this.layout, host.region).subjects.forEach(
        (slot, column) => partners!.includes(column) || vacant.add(slot),
      );
    });
    const isMovable = (subject: Subject): boolean =>
      !isGroup(subject) &&
      !this.reserved.has(subject.tree === this.layout ? subject.region.id : NONE) &&
      (isFrame(subject) || (subject.region.zone === 'main' && isFact(subject)));
    const [subjects, layout] = [spare.filter(isMovable), [...vacant].filter(isMovable)];
    const isOpen = (subject: Subject, slot: Subject): boolean =>
      canHold(slot, subject) &&
      (isFrame(subject)
        ? isFrame(slot) && slot.region.zone !== subject.region.zone && servesAlike(subject, slot)
        : FIELD_HINTS.some((hint) => subject.hints.has(hint) && slot.hints.has(hint) && !isFrame(slot)));
    const parents = new Int32Array(subjects.length).fill(NONE);
    const problem: Problem = {
      contentParents: parents,
      layoutParents: new Int32Array(layout.length).fill(NONE),
      pairCosts: Float64Array.from(
        subjects.flatMap((subject) =>
          layout.map((slot) => (isOpen(subject, slot) ? this.pairCost(subject, slot) : Infinity)),
        ),
      ),
      contentNoMatchCosts: Float64Array.from(subjects, (subject) => this.noMatchCost(subject, 'content')),
      layoutNoMatchCosts: Float64Array.from(layout, (slot) => this.noMatchCost(slot, 'layout')),
      ancestryWeight: 0,
      siblingWeight: 0,
      pins: new Map(),
    };
    return {
      content: { subjects, parents },
      layout,
      originals: layout.length,
      problem,
      guests: new Map(),
      solution: this.search(problem),
    };
  }

  /** What a pool's matches change, given that its regions were counted as unmatched. */
  tallyPool(pool: Solved, tally: Tally): void {
    this.tally(pool, tally);
    const untally: Tally = (id, value) => tally(id, -value);
    for (const subject of pool.content.subjects) this.tallyUnmatched(subject, 'content', untally);
    for (const slot of pool.layout) this.tallyUnmatched(slot, 'layout', untally);
  }

  private subjectOf(id: RegionId): Subject {
    const chain = chainOf(this.layout, id);
    const { subjects } = scopeOf(this.layout, chain.at(-2) ?? regionAt(this.layout, 0));
    return subjects.find(({ region }) => region === chain.at(-1)) ?? subjects[0]!;
  }

  private pairCost(content: Subject, layout: Subject): number {
    return this.ownCost(content, layout) + weightOf(content) * (this.inner(content, layout)?.solution.cost ?? 0);
  }

  private noMatchCost(subject: Subject, side: Side): number {
    let cost = this.noMatchCosts.get(subject);
    if (cost === undefined) {
      let total = 0;
      this.tallyUnmatched(subject, side, (id, value) => (total += value * (this.weights[id] ?? 0)));
      this.noMatchCosts.set(subject, (cost = total));
    }
    return cost;
  }

  /** What is in an unmatched region is unmatched too, but a layout's section is free to leave unused. */
  private tallyUnmatched(subject: Subject, side: Side, tally: Tally): void {
    tallyNoMatch(subject, side, tally);
    if (!hasScope(subject) || (side === 'layout' && isSection(subject))) return;
    // A menu belongs in the design's own, however many drop-downs it has.
    const share = subject.region.role === 'navigation' ? 1 : KIT_LIST_SHARE;
    const weight = side === 'layout' || isSection(subject) ? 1 : share * weightOf(subject);
    for (const inner of scopeOf(subject.tree, subject.region).subjects) {
      this.tallyUnmatched(inner, side, (id, value) => tally(id, weight * value));
    }
  }

  /** The feature totals of a solution, whose dot product with the weights is its cost. */
  tally({ content, layout, originals, solution, guests, outcome = {}, plain }: Solved, tally: Tally): void {
    for (const [id, value] of Object.entries(outcome)) tally(id, value);
    tally('ancestry', solution.ancestry);
    tally('sibling', solution.sibling);
    content.subjects.forEach((subject, row) => {
      const column = solution.partners[row]!;
      const partner = guests.get(row) ?? layout[column];
      if (!partner)
        return this.tallyUnmatched(subject, 'content', (id, value) => tally(id, plain ? PLAIN_SHARE * value : value));
      tallyPair(subject, partner, tally);
      if (guests.has(row)) return;
      tally('reuse', reuseOf(Math.floor(column / originals), partner));
      const inner = this.inner(subject, partner);
      if (inner) this.tally(inner, (id, value) => tally(id, weightOf(subject) * value));
    });
    if (plain) return;
    const used = new Set(solution.partners);
    layout
      .slice(0, originals)
      .forEach((slot, column) => used.has(column) || this.tallyUnmatched(slot, 'layout', tally));
  }
}

/** The tenth copy of a section is hardly more tiresome than the fifth. A photo behind it tires sooner. */
const reuseOf = (copy: number, { leaves }: Subject): number =>
  copy && Math.log2(1 + copy) * (leaves[0]?.backdrop ? 2.5 : 1);

/** What is at home in a header and in a footer alike: a tagline, a search field, a row of icons. */
const servesAlike = (content: Subject, layout: Subject): boolean =>
  (content.hints.has('described') && layout.hints.has('described')) ||
  (content.region.role === layout.region.role &&
    (content.region.role === 'search' ||
      (content.region.repeat && !content.region.wordCount && !layout.region.wordCount)));
