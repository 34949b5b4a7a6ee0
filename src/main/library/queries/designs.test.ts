import { expect, test } from 'vitest';
import { cardsDesign } from '../../../core/distance/testing';
import { listGallery } from '../../gallery/list-gallery';
import { testContext } from '../testing';

function gallery(folder) {
  const { library, dataDir } = testContext(folder);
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
  return { library, dataDir, add, find: (filter) => library.read('listDesignIds', filter) };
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

test('a ranking comes with its top designs, and follows changes by this process and by another', async () => {
  const { library, dataDir, add } = gallery();
  const rank = async () => {
    const { ids, top } = await listGallery(library, {}, { snapshotId: 'from', lookShare: 0.5, order: 'nearest' });
    expect(top.map(({ id }) => id)).toEqual(ids);
    return top.map(({ title }) => title);
  };
  await add('from');
  await add('dark', { look: { paper: [0, 0, 0, 1] } });
  expect(await rank()).toEqual(['from', 'dark']);
  const grey = await add('grey', { look: { paper: [220, 220, 220, 1] } });
  expect(await rank()).toEqual(['from', 'grey', 'dark']);
  await gallery(dataDir).library.write('removeDesign', grey, 0);
  expect(await rank()).toEqual(['from', 'dark']);
});
