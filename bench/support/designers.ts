import { sourceOf } from '../../scripts/model/recipe';
import { predict, type Pair } from '../../src/core/learn/pair';
import { SHIPPED_WEIGHTS } from '../../src/core/learn/shipped';
import { shifted } from '../../src/core/learn/weights';
import type { Edge, Pins, Weights } from '../../src/core/match/mapping';
import { seededRandom, shuffled } from '../../src/core/random';
import type { Region } from '../../src/core/segment/region';
import { designsOf, distinctPairs, relabelled } from './training';

/** Gives the corrections that a designer would make to the mapping that some weights give. */
type Designer = (pair: Pair, weights: Weights) => Pins;

const CORRECTED_PAIRS = 10;
/** Of all themes and designs. */
const SEEN_SHARE = 0.6;

const refusing =
  (dislikes: (from: Region, to: Region) => boolean): Designer =>
  (pair, weights) => {
    const isDisliked = ({ content, layout }: Edge) =>
      layout !== null && dislikes(pair.content.regions[content], pair.layout.regions[layout]);
    return new Map(
      predict(pair, weights)
        .edges.filter(isDisliked)
        .map(({ content }) => [content, null]),
    );
  };

/** Judges by weights of their own, and corrects sections and leaves. */
const judgingBy =
  (taste: Weights): Designer =>
  (pair, weights) => {
    const shown = new Map(predict(pair, weights).edges.map(({ content, layout }) => [content, layout]));
    const isCorrected = ({ content, layout }: Edge) => {
      const { parent, children } = pair.content.regions[content];
      return (parent === 0 || children.length === 0) && (shown.get(content) ?? null) !== layout;
    };
    const wanted = predict(pair, shifted(SHIPPED_WEIGHTS, taste)).edges.filter(isCorrected);
    return new Map(wanted.map(({ content, layout }) => [content, layout]));
  };

export const DESIGNERS = {
  'gives dates and bylines no slot': refusing((from) => from.role === 'meta'),
  'never puts a picture behind text': refusing((_, to) => to.backdrop),
  'keeps links and text apart': refusing((from, to) => [from.role, to.role].sort().join() === 'link,text'),
  'gives icons no slot': refusing((from) => from.role === 'icon'),
  'goes by the amount of text': judgingBy({ 'word-count': 5 }),
  'goes by position': judgingBy({ 'left-sidedness': 4, 'top-sidedness': 4 }),
  'goes by the size of type': judgingBy({ 'font-size': 6 }),
  'gives buttons no slot': refusing((from) => from.role === 'button'),
  'goes by width': judgingBy({ width: 5 }),
  // The learner was not tuned on these.
  'goes by area': judgingBy({ area: 5 }),
  'goes by proportions': judgingBy({ 'aspect-ratio': 5 }),
  'goes by colour': judgingBy({ 'mean-color': 4 }),
  'goes by order and weight of type': judgingBy({ 'sibling-order': 3, 'font-weight': 3 }),
  'goes by the height of sections': judgingBy({ 'section.height': 12 }),
  'gives links no slot': refusing((from) => from.role === 'link'),
} satisfies Record<string, Designer>;

/** Ten pairs that the designer has corrected, and the pairs that share no theme or design with any of those. */
export function lessonFrom(designer: Designer, seed: number): { corrected: Pair[]; unseen: Pair[] } {
  const random = seededRandom(seed);
  const seen = new Set(
    [...Map.groupBy(distinctPairs, sourceOf).values()].flatMap((pairs) => {
      const designs = shuffled([...new Set(pairs.flatMap(designsOf))], random);
      return designs.slice(0, designs.length * SEEN_SHARE);
    }),
  );
  const corrected = shuffled(distinctPairs, random)
    .filter((pair) => designsOf(pair).every((design) => seen.has(design)))
    .map((pair) => relabelled(pair, designer(pair, SHIPPED_WEIGHTS)))
    .filter(({ pins }) => pins.size > 0)
    .slice(0, CORRECTED_PAIRS);
  return { corrected, unseen: distinctPairs.filter((pair) => !designsOf(pair).some((design) => seen.has(design))) };
}
