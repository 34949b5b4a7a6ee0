import { describe, expect, test } from 'vitest';
import { SECTION } from '../match/features';
import { PRIOR_WEIGHTS as weights } from '../match/prior';
import { Evidence } from './evidence';
import { knowledgeOf } from './knowledge';
import { lessonsOf } from './lessons';
import { agreementOf } from './pair';
import { trainPerceptron } from './train';
import { retrain } from './retrain';
import { learnTaste } from './taste';
import { storyPair } from './testing';
import { shifted } from './weights';

const refusals = (role, seeds) => seeds.map((seed) => storyPair(seed, role, 'no-match'));
const confirmations = (role, seeds) => seeds.map((seed) => storyPair(seed, role, weights));
const schedule = { steps: 60, maxStep: 2, margin: 1 };

const train = (pairs, start) =>
  trainPerceptron(
    pairs.map((pair) => [pair]),
    start,
    schedule,
  );

describe('the perceptron', () => {
  test('carries a correction over to unseen pairs, and leaves what was not looked at', () => {
    const unseen = refusals('picture', [7, 8]);
    const learned = train(refusals('picture', [1, 2]), weights);
    expect([agreementOf(unseen, weights), agreementOf(unseen, learned)]).toEqual([0, 1]);
    expect(agreementOf(confirmations('heading', [7, 8]), learned)).toBe(1);
    expect(train(refusals('picture', [1, 2]), weights)).toEqual(learned);
  });

  test('learns nothing from confirmations of what it already does', () => {
    expect(train(confirmations('heading', [1, 2]), weights)).toEqual(weights);
  });

  test('is content with any one of several references', () => {
    const references = [...refusals('picture', [1]), ...confirmations('picture', [1])];
    expect(trainPerceptron([references], weights, schedule)).toEqual(weights);
  });

  test('learns to match from all-zero weights', () => {
    const pairs = confirmations('heading', [1, 2, 3]);
    expect([agreementOf(pairs, {}), agreementOf(pairs, train(pairs, {}))]).toEqual([0, 1]);
  });

  test('only role pairs and no-match weights may fall below zero', () => {
    const ids = ['ancestry', 'sibling', 'section.width', 'role.text>link', 'section.content.hero'];
    expect(Object.values(shifted({}, Object.fromEntries(ids.map((id) => [id, -1]))))).toEqual([0, 0, 0, -1, -1]);
  });
});

describe('learning a taste', () => {
  const shipped = knowledgeOf(weights, confirmations('heading', [10, 11]));

  test('moves one weight where one explains the corrections, and the same one every time', () => {
    const change = learnTaste(refusals('picture', [1, 2, 3]), shipped);
    expect(Object.keys(change)).toEqual([expect.stringContaining('picture')]);
    expect(learnTaste(refusals('picture', [1, 2, 3]), shipped)).toEqual(change);
  });

  test('learns two unrelated tastes, and leaves the other matches alone', () => {
    const change = learnTaste([...refusals('picture', [1, 2]), ...refusals('heading', [3, 4])], shipped);
    const learned = shifted(weights, change);
    expect(agreementOf([...refusals('picture', [7]), ...refusals('heading', [8])], learned)).toBe(1);
    expect(agreementOf(confirmations('text', [7, 8]), learned)).toBe(1);
  });

  test('changes nothing for confirmations', () => {
    expect(learnTaste(confirmations('heading', [1, 2]), shipped)).toEqual({});
  });

  test('a moved region that nobody pinned is a side effect, and no miss', () => {
    const evidence = new Evidence(storyPair(1, 'picture', 'no-match'), weights);
    expect(evidence.observe(weights)).toMatchObject({ misses: 1, sideEffects: 0 });
    expect(evidence.observe(shifted(weights, { 'content.picture': -20, 'role.heading>heading': 20 }))).toMatchObject({
      misses: 0,
      sideEffects: 2,
    });
  });
});

describe('the adoption rule', () => {
  const shipped = knowledgeOf(weights, confirmations('heading', [10, 11]));

  test('a first correction is adopted, with no trial, if it costs nothing', () => {
    expect(retrain(refusals('picture', [1]), shipped, weights)).toMatchObject({
      verdict: 'adopted',
      heldOut: undefined,
      own: { before: 0, after: 1 },
      shipped: { before: 1, after: 1 },
    });
  });

  test('a steady taste shows on held-out pairs and is told in plain words', () => {
    const { verdict, heldOut, change } = retrain(refusals('picture', [1, 2, 3, 4]), shipped, weights);
    expect({ verdict, heldOut }).toEqual({ verdict: 'adopted', heldOut: { before: 0, after: 1 } });
    expect(lessonsOf(change).details[0].sentence).toMatch(/^You .*picture/);
  });

  test('corrections that go against all that it knows do not make it forget', () => {
    const { verdict, shipped: scores } = retrain(refusals('heading', [1, 2, 3, 4]), shipped, weights);
    expect(verdict === 'forgets' || scores.after >= 0.85).toBe(true);
  });

  test('a model that does worse on held-out pairs is not adopted', () => {
    const torn = [1, 2, 3, 4].map((seed) => storyPair(seed, 'picture', seed % 2 ? 'no-match' : weights));
    expect(retrain(torn, shipped, weights)).toMatchObject({
      verdict: 'worse-on-held-out',
      heldOut: { before: 0.5, after: 0 },
    });
  });
});

test('lessons set what matters more against what matters less', () => {
  expect(lessonsOf({})).toEqual({ details: [] });
  expect(lessonsOf({ width: 1, height: -0.8, 'role.link>button': -2 })).toEqual({
    summary: 'You care more about width than about height.',
    details: [
      { sentence: 'You put links into slots for buttons more often.', strength: 1 },
      { sentence: 'You care more about width.', strength: 0.5 },
      { sentence: 'You care less about height.', strength: 0.4 },
    ],
  });
});

test('a lesson about sections says so once', () => {
  const { details } = lessonsOf({ [`${SECTION}content.section`]: 1, [`${SECTION}width`]: -0.5 });
  expect(details.map(({ sentence }) => sentence)).toEqual([
    'You care more about finding a place for each section.',
    'You care less about width when matching sections.',
  ]);
});
