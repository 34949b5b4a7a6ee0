import { describe, expect, test } from 'vitest';
import { agreementOf, pairsOf } from '../../core/learn/pair';
import { SHIPPED_WEIGHTS } from '../../core/learn/shipped';
import { shapeOf } from '../../core/learn/skeleton';
import { storyPage, storyPair } from '../../core/learn/testing';
import { testContext } from '../library/testing';
import { currentWeights } from './current-weights';
import { recordPins } from './record-pins';
import { readExamples, SHIPPED_EXAMPLES } from './shipped-examples';

const snapshot = (seed) => ({ id: `page-${seed}`, metadata: { title: `Page ${seed}` }, page: storyPage(seed) });
const project = { projectId: 'p', content: snapshot(1), layout: snapshot(2) };
const [pin] = storyPair(1, 'picture', 'no-match').example.edits;

describe('recordPins', () => {
  test('keeps pins and no other words or wishes, and undo takes them back', async () => {
    const context = testContext();
    const others = [
      { kind: 'rewrite', content: pin.content, text: 'Private' },
      { kind: 'leave-out', content: pin.content },
    ];
    await recordPins(context, { ...project, edits: [...others, pin] });
    expect(await context.library.read('listExamples')).toMatchObject([{ name: 'Page 1 → Page 2', edits: [pin] }]);
    expect(Object.keys((await context.library.read('getTrainingSet')).pages)).toEqual(['page-1', 'page-2']);

    await recordPins(context, { ...project, edits: others });
    expect(await context.library.read('getTrainingSet')).toEqual({ pages: {}, examples: [] });
  });

  test('an example that was set aside comes back only with a new correction', async () => {
    const context = testContext();
    const inUse = async () => (await context.library.read('getTrainingSet')).examples.length;
    await recordPins(context, { ...project, edits: [pin] });
    await context.library.write('setExamplesInUse', false);
    await recordPins(context, { ...project, edits: [pin] });
    expect(await inUse()).toBe(0);
    await recordPins(context, { ...project, edits: [pin, { ...pin, reason: 'Too big' }] });
    expect(await inUse()).toBe(1);
  });
});

test('only an adopted version changes the weights, and any version can be gone back to', async () => {
  const context = testContext();
  const added = async () => (await currentWeights(context)).width - SHIPPED_WEIGHTS.width;
  await context.library.write('saveModel', { verdict: 'adopted', change: { width: 1 } });
  await context.library.write('saveModel', { verdict: 'forgets', change: { width: 2 } });
  expect(await added()).toBeCloseTo(1);
  await context.library.write('switchModel', 0);
  expect(await added()).toBe(0);
  await context.library.write('switchModel', 2);
  await expect(context.library.write('switchModel', 3)).rejects.toThrow('no model version 3');
  expect(await added()).toBeCloseTo(2);
});

describe('the shipped examples', () => {
  const set = readExamples(SHIPPED_EXAMPLES);

  test("hold no one's text", () => {
    const texts = Object.values(set.pages).flatMap(({ nodes }) =>
      nodes.filter((node) => node.length === 4).map((node) => node[3]),
    );
    expect(texts.length).toBeGreaterThan(1000);
    expect(texts.filter((text) => text !== shapeOf(text))).toEqual([]);
  });

  test('are matched far better by the shipped weights than by equal ones', () => {
    const pairs = pairsOf({ ...set, examples: set.examples.filter((_, index) => index % 4 === 0) });
    const equal = Object.fromEntries(Object.keys(SHIPPED_WEIGHTS).map((id) => [id, 1]));
    expect(agreementOf(pairs, SHIPPED_WEIGHTS)).toBeGreaterThan(agreementOf(pairs, equal) + 0.1);
  });
});
