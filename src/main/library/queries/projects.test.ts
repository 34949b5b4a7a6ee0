import { expect, test } from 'vitest';
import { MAX_UNDO_STEPS } from '../../../core/project/project';
import { DEFAULT_SETTINGS } from '../../../core/project/settings';
import { snapshotOf, testContext } from '../testing';

const document = { content: 'page', layout: 'page', edits: [], settings: DEFAULT_SETTINGS };

async function openProject() {
  const { library, db } = testContext();
  for (const id of ['page', 'other']) await library.write('saveSnapshot', snapshotOf({ id }));
  await library.write('insertProject', { id: 'p', name: 'first', document, weights: {}, view: null }, {});
  const save = (name, position, last = position, layout = 'page') =>
    library.write('saveProjectStep', { id: 'p', name, document: { ...document, layout }, position, last }, {});
  async function names() {
    const { past, future } = await library.read('getProjectHistory', 'p');
    return [past.map(({ name }) => name), (await library.read('getProject', 'p')).name, future.map(({ name }) => name)];
  }
  return { library, db, save, names };
}

test('an undone step can be redone until a new one replaces it', async () => {
  const { save, names } = await openProject();
  await save('second', 1);
  await save('third', 2);
  await save('first', 0, 2);
  expect(await names()).toEqual([[], 'first', ['second', 'third']]);
  await save('another', 1);
  expect(await names()).toEqual([['first'], 'another', []]);
});

test('the oldest steps go', async () => {
  const { save, names } = await openProject();
  for (let position = 1; position <= MAX_UNDO_STEPS + 2; position++) await save(String(position), position);
  const [past] = await names();
  expect([past.length, past[0]]).toEqual([MAX_UNDO_STEPS, '2']);
});

test('clean-up keeps a page that only undo can come back to', async () => {
  const { library, db, save } = await openProject();
  await save('second', 1, 1, 'other');
  await save('third', 2);
  await library.write('cleanUp', Date.now() * 2);
  expect(db.prepare('SELECT id FROM snapshots ORDER BY id').pluck().all()).toEqual(['other', 'page']);
});
