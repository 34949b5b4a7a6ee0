import { expect, test } from 'vitest';
import { cardsDesign } from '../../../core/distance/testing';
import { testContext } from '../testing';

function gallery() {
  const { library } = testContext();
  async function add(source, { look, ...rest } = {}) {
    const snapshotId = rest.snapshotId ?? source;
    await library.write('saveSnapshot', { id: snapshotId, tiles: [], assets: [] });
    const names = { snapshotId, source, url: `https://${source}/`, title: source };
    return library.write('saveDesign', {
      ...cardsDesign(look),
      ...names,
      device: 'desktop',
      starter: null,
      thumbnail: '',
      tags: [],
      ...rest,
    });
  }
  return { library, add, find: (filter) => library.read('listDesignIds', filter) };
}

test('adding a page again brings it up to date, and keeps its id and tags', async () => {
  const { library, add, find } = gallery();
  const id = await add('a.example', { tags: [' Bold ', ''] });
  expect(await add('a.example', { snapshotId: 'newer', tags: ['dark'] })).toBe(id);
  expect(await library.read('getDesigns', await find({}))).toMatchObject([
    { snapshotId: 'newer', tags: ['bold', 'dark'] },
  ]);
});

test('search needs every word, in any case, and takes signs literally', async () => {
  const { add, find } = gallery();
  const cafe = await add('a.example', { title: 'CAFÉ [new] 100%', tags: ['warm'], look: { font: 'Lora' } });
  await add('b.example', { title: 'Garage', tags: ['warm'] });
  for (const search of ['café', 'WARM lora', '[new]', '%', 'a.example']) expect(await find({ search })).toEqual([cafe]);
  for (const search of ['café garage', '*', '?', '_', '^', "'"]) expect(await find({ search })).toEqual([]);
});

test('filters by tag, device and origin', async () => {
  const { library, add, find } = gallery();
  const starter = await add('s', { starter: 's.html', tags: ['dark'] });
  const phone = await add('p', { device: 'phone', tags: ['dark', 'darker'] });
  expect(await find({ tag: 'dark' })).toEqual([phone, starter]);
  expect(await find({ device: 'phone' })).toEqual([phone]);
  expect(await find({ origin: 'starter' })).toEqual([starter]);
  expect(await library.read('countTags')).toEqual([
    { tag: 'dark', count: 2 },
    { tag: 'darker', count: 1 },
  ]);
});

test('a removal can be undone for a day, and a removed starter is not installed again', async () => {
  const { library, add, find } = gallery();
  const [starter, old, recent] = [await add('s', { starter: 's.html' }), await add('old'), await add('recent')];
  await library.write('removeDesign', starter, 0);
  await library.write('removeDesign', old, 0);
  await library.write('removeDesign', recent, 2 * 86_400_000);
  expect(await find({})).toEqual([]);
  expect(await library.read('installedStarters')).toEqual(['s.html']);
  for (const id of [old, recent]) await library.write('restoreDesign', id);
  await library.write('restoreStarters');
  expect(await find({})).toEqual([recent, starter]);
});
