import { expect, test } from 'vitest';
import { snapshotSchema } from './snapshot-schema';

const four = [0, 0, 0, 0];
const words =
  'display position float flexDirection backgroundImage backgroundSize fontFamily textTransform textAlign whiteSpace borderRadius boxShadow';
const style = {
  ...Object.fromEntries(words.split(' ').map((name) => [name, 'none'])),
  ...{
    fontSize: 16,
    fontWeight: 400,
    lineHeight: 20,
    letterSpacing: 0,
    italic: false,
    underline: false,
    struck: false,
  },
  ...{ color: four, backgroundColor: four, borderColor: four, margin: four, padding: four, borderWidth: four },
};
const seen = { box: { x: 0, y: 0, width: 10, height: 10 }, visibility: 'shown' };
const element = (id, tag) => ({
  ...seen,
  kind: 'element',
  id,
  parent: id - 1,
  children: [id + 1],
  end: 2,
  tag,
  attributes: {},
  style: 0,
  signature: 1,
});

function snapshotWith(change: object) {
  const nodes = [
    element(0, 'body'),
    { ...element(1, 'a'), ...change },
    { ...seen, kind: 'text', id: 2, parent: 1, text: 'Hi' },
  ];
  const page = { width: 1280, height: 800, viewportHeight: 800, direction: 'ltr', body: 0, styles: [style], nodes };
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
