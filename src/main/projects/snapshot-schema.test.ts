import { expect, test } from 'vitest';
import { at, drawPage } from '../../core/page/testing';
import { snapshotSchema } from './snapshot-schema';

function snapshotWith(change: object) {
  const page = drawPage([{ tag: 'a', box: at(0, 0, 10, 10), children: ['Hi'] }]);
  Object.assign(page.nodes[2], change);
  const metadata = { title: '', description: '', lang: '' };
  return {
    id: 'a',
    source: 'a.html',
    url: '',
    device: 'desktop',
    metadata,
    html: '',
    assets: [],
    page,
    tiles: [],
    warnings: [],
  };
}

test('a sound page is taken', () => {
  expect(snapshotSchema.safeParse(snapshotWith({ attributes: { href: 'https://example.com' } })).success).toBe(true);
});

test.each([
  { children: [0] },
  { style: 7 },
  { tag: 'script' },
  { attributes: { onclick: 'go()' } },
  { attributes: { href: ' JavaScript:go()' } },
])('a page from a project file is refused for %j', (change) => {
  expect(snapshotSchema.safeParse(snapshotWith(change)).success).toBe(false);
});
