// Works out a reference mapping from the swap corpus's answer key: the content's site in the layout's theme. Words and
// pictures lead from the content to the key, and the theme's markup leads from the key to the layout.
import { commonest, maxBy, sum } from '../../src/core/collections';
import { prototypeOf } from '../../src/core/match/pins';
import { centerX } from '../../src/core/page/box';
import { elementAt, lineageOf } from '../../src/core/page/nodes';
import { leavesOf, pathOf, textOf } from '../../src/core/segment/read';
import type { Region, RegionId, RegionTree } from '../../src/core/segment/region';

export interface Quartet {
  content: RegionTree;
  /** The other site in the content's theme. What it shares with the content is the theme's own wording. */
  twin: RegionTree;
  key: RegionTree;
  layout: RegionTree;
}

interface Leaf {
  region: Region;
  section: RegionId;
  /** Its words, or its picture. */
  tokens: Set<string>;
  /** In a section with a copyright line. */
  isInCredits: boolean;
  /** Signatures from the root down. */
  path: number[];
}

/** Two texts are the same piece of content when this much of the shorter one is in the longer. */
const MIN_OVERLAP = 0.7;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Themes spell a date in many ways, so it becomes one token. Other numbers, such as counts, say too little. */
function tokensOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  const numbers = words.map((word) => Number(word) || MONTHS.indexOf(word.slice(0, 3)) + 1).filter(Boolean);
  const isDate = words.length < 8 && numbers.filter((number) => number > 2000).length === 1 && numbers.length > 1;
  if (isDate && !text.includes('©')) return new Set([numbers.sort().join('-')]);
  return new Set(words.filter((word) => !/\d/.test(word)));
}

function leavesIn(tree: RegionTree): Leaf[] {
  return leavesOf(tree, 0).map((region) => {
    const picture = elementAt(tree.page, region.core).graphic?.url;
    // Where a run of prose has its longest text is chance, so its container stands for it.
    const anchor = region.role === 'prose' ? region.nodes[0] : region.core;
    const section = pathOf(tree, region.id).at(-1).id;
    return {
      region,
      section,
      isInCredits: textOf(tree, section).includes('©'),
      tokens: region.wordCount ? tokensOf(textOf(tree, region.id)) : new Set(picture ? [picture] : []),
      path: lineageOf(tree.page, anchor)
        .map(({ signature }) => signature)
        .reverse()
        .slice(2),
    };
  });
}

const shared = <T>(a: Set<T>, b: Set<T>): number => a.intersection(b).size;
const likeness = <T>(a: Set<T>, b: Set<T>): number => (2 * shared(a, b)) / (a.size + b.size || 1);

function isSameContent(leaf: Leaf, other: Leaf): boolean {
  // A byline and a copyright line share the author's name and nothing else.
  const zones = new Set([leaf.region.zone, other.region.zone]);
  if (zones.has('main') && zones.has('footer') && (leaf.isInCredits || other.isInCredits)) return false;
  const [fewer, more] = [leaf, other].sort((a, b) => a.tokens.size - b.tokens.size);
  const [size, overlap] = [fewer.tokens.size, shared(leaf.tokens, other.tokens)];
  if (more.region.role === 'prose' && fewer.region.zone === 'main' && size >= 3 && overlap === size) return true;
  const isExcerpt = size >= 12;
  return size > 0 && overlap >= MIN_OVERLAP * size && (isExcerpt || more.tokens.size <= size + 6);
}

function sectionTokens(leaves: Leaf[]): Map<RegionId, Set<string>> {
  const sections = [...Map.groupBy(leaves, ({ section }) => section)];
  return new Map(sections.map(([id, own]) => [id, new Set(own.flatMap(({ tokens }) => [...tokens]))]));
}

/** The layout's leaf that the theme made in the same way as the key's, if it made one. */
function counterpartOf(leaf: Leaf, { key, layout }: Quartet, slots: Leaf[]): Leaf | undefined {
  const sectionName = (tree: RegionTree, id: RegionId): string => textOf(tree, leavesOf(tree, id)[0].id);
  const score = (slot: Leaf): number =>
    10 * likeness(new Set(leaf.path), new Set(slot.path)) +
    2 * likeness(leaf.tokens, slot.tokens) +
    Number(slot.region.role === leaf.region.role) +
    Number(slot.region.hints.join() === leaf.region.hints.join()) +
    Number(sectionName(key, leaf.section) === sectionName(layout, slot.section)) -
    Math.abs(Math.log((slot.region.wordCount + 3) / (leaf.region.wordCount + 3))) / 2 -
    Math.abs(slot.region.box.y / layout.page.height - leaf.region.box.y / key.page.height) -
    Math.abs(centerX(slot.region.box) - centerX(leaf.region.box)) / key.page.width;
  const isAlike = (slot: Leaf): boolean =>
    !slot.region.wordCount === !leaf.region.wordCount &&
    (slot.path.at(-1) === leaf.path.at(-1) || slot.region.role === 'prose') &&
    likeness(new Set(leaf.path), new Set(slot.path)) >= 0.75;
  return maxBy(slots.filter(isAlike), score);
}

/**
 * Labels each section and each field whose content the key shows. A field that the key leaves out of its section gets
 * no match. A whole section that the key leaves out, and a theme's own wording, get no label.
 */
export function referenceFrom(quartet: Quartet): Map<RegionId, RegionId | null> {
  const { content, layout } = quartet;
  const [own, twins, keys, slots] = [content, quartet.twin, quartet.key, layout].map(leavesIn);
  const [ownSections, keySections] = [own, keys].map(sectionTokens);
  const isTheSites = ({ tokens }: Leaf): boolean =>
    tokens.size > 0 && !twins.some((twin) => likeness(tokens, twin.tokens) === 1);
  // A title or a tag may be on a page several times: each belongs with the one in like company.
  const affinity = (leaf: Leaf, other: Leaf): number =>
    likeness(leaf.tokens, other.tokens) +
    2 * likeness(ownSections.get(leaf.section), keySections.get(other.section)) +
    Number(other.region.role === leaf.region.role) / 2 +
    Number(other.region.zone === leaf.region.zone);
  const sources = new Map(
    keys.map((other) => [
      other,
      maxBy(
        own.filter((leaf) => isSameContent(leaf, other)),
        (leaf) => affinity(leaf, other),
      ),
    ]),
  );

  /** Null when the key does not show it, and undefined when the key shows it only for another part of the content. */
  function findInKey(leaf: Leaf): Leaf | null | undefined {
    const same = keys.filter((other) => isSameContent(leaf, other));
    const isOwn = (other: Leaf): boolean =>
      other.region.role === 'prose' ? sources.get(other).section === leaf.section : sources.get(other) === leaf;
    const free = same.filter(isOwn);
    const isInPlace = same.some(({ region }) => region.zone === leaf.region.zone) || leaf.region.zone !== 'main';
    return maxBy(free, (other) => affinity(leaf, other)) ?? (same.length > 0 && isInPlace ? undefined : null);
  }

  const found = own.filter(isTheSites).map((leaf) => ({ leaf, inKey: findInKey(leaf) }));
  const reference = new Map<RegionId, RegionId | null>();
  for (const [section, entries] of Map.groupBy(found, ({ leaf }) => leaf.section)) {
    const placed = entries.map(({ leaf, inKey }) => ({
      leaf,
      inKey,
      slot: inKey && counterpartOf(inKey, quartet, slots),
    }));
    const weightOf = ({ leaf }: { leaf: Leaf }): number =>
      leaf.region.role === 'logo' ? 100 : 1 + leaf.region.wordCount;
    const slotted = placed.filter(({ slot }) => slot);
    if (sum(slotted, weightOf) < sum(placed, weightOf) / 3) continue;
    reference.set(
      section,
      commonest(slotted, ({ slot }) => slot.section, weightOf),
    );
    for (const [field, votes] of Map.groupBy(placed, ({ leaf }) => prototypeOf(content, leaf.region.id))) {
      // What is in the key but has no counterpart in the layout is unknown, and not unmatched.
      const target = commonest(votes, ({ inKey, slot }) =>
        slot ? prototypeOf(layout, slot.region.id) : inKey === null ? null : undefined,
      );
      if (target !== undefined && field !== section) reference.set(field, target);
    }
  }
  return reference;
}
