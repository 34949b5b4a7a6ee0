// The paper's Table 1, cross-validated: no theme or design of a tested pair is in its model's training set.
import { sourceOf, trainShipped } from '../scripts/model/recipe';
import { commonest, sum } from '../src/core/collections';
import { byPages, partnersIn, predict, type Pair } from '../src/core/learn/pair';
import { trainPerceptron } from '../src/core/learn/train';
import type { Pins, Weights } from '../src/core/match/mapping';
import { prototypeOf } from '../src/core/match/pins';
import { PRIOR_WEIGHTS } from '../src/core/match/prior';
import { leavesOf } from '../src/core/segment/read';
import { printTable } from './support';
import { designsOf, shippedPairs } from './support/training';

const GROUPS = 4;

const without =
  (...ids: string[]) =>
  (pairs: Pair[]) =>
    trainShipped(pairs, (id) => !ids.includes(id));
const MODELS: Record<string, (pairs: Pair[]) => Weights> = {
  'visual, ancestry and siblings': without(),
  'visual and ancestry': without('sibling'),
  'visual and siblings': without('ancestry'),
  'visual alone': without('ancestry', 'sibling'),
  'all terms, trained from zero': (pairs) => trainPerceptron(byPages(pairs), {}, { steps: 600, maxStep: 1, margin: 1 }),
  'the prior, untrained': () => PRIOR_WEIGHTS,
};

/** What the references themselves allow, to read the other rows by. */
const BOUNDS: Record<string, (references: Pair[]) => Pins> = {
  'no model: nothing matched': () => new Map(),
  "no model: each region's commonest label": (references) =>
    new Map(
      [...references[0].targets.keys()].map((id) => [id, commonest(references, ({ targets }) => targets.get(id))]),
    ),
};

const designs = [...new Set(shippedPairs.flatMap(designsOf))].sort();
const groupsOf = (pair: Pair) => designsOf(pair).map((design) => designs.indexOf(design) % GROUPS);
const folds = Map.groupBy(shippedPairs, (pair) => groupsOf(pair).sort().join());
const mean = (values: number[]) => (100 * sum(values, (value) => value)) / values.length;

/** Compares one prediction with each reference of a pair of pages. */
function score(references: Pair[], partners: Pins) {
  const [pair] = references;
  const fields = Map.groupBy(leavesOf(pair.content, 0), ({ id }) => prototypeOf(pair.content, id));
  const wordsIn = (id: number) => sum(fields.get(id) ?? [], ({ wordCount }) => wordCount);
  const meets = ({ targets }: Pair, id: number) => targets.get(id) === (partners.get(id) ?? null);
  const share = (isMet: (id: number) => boolean, ids: number[], weigh = (_id: number) => 1) =>
    sum(ids.filter(isMet), weigh) / (sum(ids, weigh) || 1);
  const similarities = (weigh?: typeof wordsIn) =>
    references.map((reference) => share((id) => meets(reference, id), [...reference.targets.keys()], weigh));
  return {
    source: sourceOf(pair),
    hasSeveral: references.length > 1,
    regions: mean(similarities()) / 100,
    words: mean(similarities(wordsIn)) / 100,
    nearest: Math.max(...similarities()),
    frequency: share((id) => references.some((reference) => meets(reference, id)), [...pair.targets.keys()]),
  };
}

const crossValidated = (train: (pairs: Pair[]) => Weights) =>
  [...folds.values()].flatMap((tested) => {
    const unseen = groupsOf(tested[0]);
    const weights = train(shippedPairs.filter((pair) => !groupsOf(pair).some((group) => unseen.includes(group))));
    return byPages(tested).map((references) =>
      score(references, partnersIn(references[0], predict(references[0], weights))),
    );
  });

const results = [
  ...Object.entries(MODELS).map(([model, train]) => ({ model, scores: crossValidated(train) })),
  ...Object.entries(BOUNDS).map(([model, map]) => ({
    model,
    scores: byPages(shippedPairs).map((references) => score(references, map(references))),
  })),
];
const rows = results.flatMap(({ model, scores }) => {
  return [...Map.groupBy(scores, ({ source }) => source)].map(([references, own]) => {
    const several = own.filter(({ hasSeveral }) => hasSeveral);
    const ofSeveral = (key: 'nearest' | 'frequency') => (several.length ? mean(several.map((each) => each[key])) : '');
    return {
      references,
      pairs: own.length,
      'cost model': model,
      'similarity by regions, %': mean(own.map(({ regions }) => regions)),
      'by words, %': mean(own.map(({ words }) => words)),
      'pairs with several references': several.length,
      'nearest neighbour, %': ofSeveral('nearest'),
      'edge frequency, %': ofSeveral('frequency'),
    };
  });
});
printTable(rows.sort((a, b) => a.references.localeCompare(b.references)));
