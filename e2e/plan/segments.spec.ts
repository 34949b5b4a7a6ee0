import { expect, page, test } from '../finish/fixture';
import { layout } from './pages';

const SENTENCE = 'These are enough plain words to make up one ordinary sentence.';
const topLevel = (outline) => outline.split('\n').filter((line) => !line.startsWith(' '));
const links = (...names) => names.map((name) => `<a href="/${name}" style="margin:8px">${name}</a>`).join('');

test('a page is a header, a hero, sections and a footer', async ({ workshop }) => {
  expect(topLevel(await workshop.outline(layout()))).toEqual(['header', 'hero', 'section', 'section', 'footer']);
});

test('roles come from geometry when there are no semantic tags or names', async ({ workshop }) => {
  const outline = await workshop.outline(
    page(
      'div div{padding:8px}',
      `<div style="display:flex;padding:20px"><a href="/" style="font-size:24px">Käserei</a><div>${links('Käse', 'Hof', 'Laden')}</div></div>
       <div style="background:#eee;padding:150px 60px"><div style="font-size:48px">Käse vom Berg</div><div>${SENTENCE}</div></div>
       <div style="padding:30px;font-size:12px">Käserei, 2027</div>`,
    ),
  );
  expect(topLevel(outline)).toEqual(['header', 'hero', 'footer']);
  expect(outline).toContain('logo "Käserei"');
  expect(outline).toMatch(/navigation\n\s+link "Käse"/);
  expect(outline).toContain('heading "Käse vom Berg"');
});

test("an article's headline stands apart from its prose, and a narrow column is a sidebar", async ({ workshop }) => {
  const outline = await workshop.outline(
    page(
      '',
      `<div style="display:flex;gap:40px;padding:40px"><div style="width:800px"><h1>Rye</h1>${`<p>${SENTENCE.repeat(4)}</p><h2>More</h2>`.repeat(5)}<p>${SENTENCE}</p></div>
       <div style="width:200px"><h3>Tags</h3><ul><li><a href="/a">rye</a><li><a href="/b">spelt</a></ul></div></div>`,
    ),
  );
  expect(topLevel(outline)).toEqual(['hero', 'section', 'sidebar']);
  expect(outline.match(/prose/g)).toHaveLength(1);
});

test('the rows of a grid are one repeat, and so are questions and answers with nothing around them', async ({
  workshop,
}) => {
  const card = `<div style="flex:1"><h3>Card</h3><p>${SENTENCE}</p></div>`;
  const row = `<div style="display:flex">${card.repeat(3)}</div>`;
  const grid = await workshop.outline(
    page('', `<section style="padding:300px 40px"><h2>Cards</h2>${row.repeat(2)}</section>`),
  );
  expect([grid.match(/list/g)?.length, grid.match(/item/g)?.length]).toEqual([1, 6]);
  const pairs = await workshop.outline(
    page('', `<dl style="padding:300px 40px">${'<dt>Why?</dt><dd>Because it is.</dd>'.repeat(3)}</dl>`),
  );
  expect(pairs.match(/item/g)).toHaveLength(3);
});

test('a sentence stays whole, a label stays with its date, and what is hidden is no region', async ({ workshop }) => {
  const outline = await workshop.outline(
    page(
      '',
      `<div style="padding:300px 40px"><div>Read <a href="/a">this</a> and then <a href="/b">that</a> one.</div><div>Posted on <time>2027-01-04</time></div><div hidden>Secret</div></div>`,
    ),
  );
  expect(outline).toContain('text "Read this and then that one."');
  expect(outline).toContain('meta "Posted on 2027-01-04"');
  expect(outline).not.toContain('Secret');
});
