import { area } from '../page/box';
import type { Side } from '../project/edit';
import { pathOf } from '../segment/read';
import { FEATURES, PAIR_FEATURES, SECTION } from './features';
import { isBand } from './ground';
import type { Weights } from './mapping';
import type { Subject } from './subject';

/** Receives a feature's id and its value. */
export type Tally = (id: string, value: number) => void;

/** A plain group only guides its parts, so it counts for a fraction of one. */
const GROUP_SHARE = 0.1;
const IDS = [...FEATURES, ...PAIR_FEATURES].map(({ id }) => id);

const measured = new WeakMap<Subject, Float64Array>();

function measuresOf(subject: Subject): Float64Array {
  let measures = measured.get(subject);
  if (!measures)
    measured.set(subject, (measures = Float64Array.from(FEATURES, ({ measure }) => Number(measure(subject)))));
  return measures;
}

export const isSection = ({ region }: Subject): boolean => region.parent === 0;
export const isGroup = (subject: Subject): boolean =>
  !!subject.region.children.length && !subject.region.repeat && !isSection(subject);
const prefixOf = (subject: Subject): string => (isSection(subject) ? SECTION : '');
const rolePairOf = (content: Subject, layout: Subject): string =>
  `${prefixOf(content)}role.${content.region.role}>${layout.region.role}`;

const scratch = new Float64Array(IDS.length);

/** The value of each feature for a pair, valid until the next call. */
function pairValues(content: Subject, layout: Subject): Float64Array {
  const [from, to] = [measuresOf(content), measuresOf(layout)];
  for (let at = 0; at < from.length; at++) scratch[at] = Math.abs(from[at]! - to[at]!);
  PAIR_FEATURES.forEach(({ compare }, at) => (scratch[from.length + at] = Number(compare(content, layout))));
  return scratch;
}

export function tallyPair(content: Subject, layout: Subject, tally: Tally): void {
  const share = isGroup(content) ? GROUP_SHARE : 1;
  pairValues(content, layout).forEach((value, at) => value && tally(prefixOf(content) + IDS[at]!, share * value));
  tally(rolePairOf(content, layout), share);
}

export function tallyNoMatch(subject: Subject, side: Side, tally: Tally): void {
  const { region, title, ink, frame } = subject;
  // Nothing can go in a closed drop-down, and no one would miss it.
  if (side === 'layout' && region.closed && !pathOf(subject.tree, region.id).at(-1)!.closed) return;
  // A backdrop that gets no picture keeps its own, and a logo's mark can stand beside the name.
  tally(
    `${prefixOf(subject)}${side}.${region.role}`,
    (region.backdrop && side === 'layout') || (region.role === 'logo' && !region.wordCount) ? 0.5 : 1,
  );
  if (side === 'content' && region.zone === 'footer' && !isSection(subject) && !isGroup(subject))
    tally('content.in-footer', 1);
  if (side === 'layout' && isSection(subject) && region.role === 'section' && isBand(subject.tree, subject.region))
    tally('layout.band', 1);
  if (region === title) tally(`${side}.title`, 1);
  if (side === 'layout' && !isSection(subject) && !isGroup(subject) && !region.backdrop)
    tally('layout.hole', Math.min(1, area(ink) / area(frame)));
}

/** `w·f` for pairs, which is the inner loop of matching. */
export function pairCosts(weights: Weights): (content: Subject, layout: Subject) => number {
  const [ofParts, ofSections] = ['', SECTION].map((prefix) =>
    Float64Array.from(IDS, (id) => weights[prefix + id] ?? 0),
  );
  return (content, layout) => {
    const vector = isSection(content) ? ofSections! : ofParts!;
    const values = pairValues(content, layout);
    let cost = weights[rolePairOf(content, layout)] ?? 0;
    for (let at = 0; at < values.length; at++) cost += vector[at]! * values[at]!;
    return isGroup(content) ? GROUP_SHARE * cost : cost;
  };
}
