import { expect, page, test } from '../finish/fixture';
import { layout, picture } from './pages';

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

test('a menu in a drawer is content, and the word that opened it is not', async ({ workshop }) => {
  const outline = await workshop.outline(
    page(
      '',
      `<header><a class="logo" href="/">Käserei</a> <a href="#menu">Menü</a></header><div style="padding:300px 40px"><h1>Käse</h1></div>
       <nav id="menu" style="position:fixed;top:0;left:-300px;width:300px;height:100%">${links('Hof', 'Laden', 'Preise')}</nav>`,
    ),
  );
  expect(outline).toMatch(/navigation \(closed\)\n\s+link \(closed\) "Hof"/);
  expect(outline).not.toContain('Menü');
});

test("a logo that is no link is still the logo, and a shop's categories are its menu", async ({ workshop }) => {
  const entries = ['Hats', 'Bags', 'Shoes']
    .map((name) => `<li class="category"><a href="/${name}">${name}</a>`)
    .join('');
  const outline = await workshop.outline(
    page(
      '',
      `<header style="position:fixed;display:flex"><img src="${picture(42, 42, 0)}"><ul style="display:flex;gap:40px">${entries}</ul></header><div style="padding:300px 40px"><h1>Sale</h1></div>`,
    ),
  );
  expect(outline).toMatch(/logo\n[^]*navigation\n/);
});

test("a terminal's lines are one listing", async ({ workshop }) => {
  const lines = ['install', 'new', 'serve'].map((word) => `<p><span>$</span> <span>tool ${word}</span></p>`).join('');
  const outline = await workshop.outline(
    page('', `<div style="margin:300px 40px"><h2>Start</h2><div style="font-family:monospace">${lines}</div></div>`),
  );
  expect(outline).toContain('code "$ tool install $ tool new $ tool serve"');
});

test('a row of labels names the columns under it', async ({ workshop }) => {
  const row = (cell) =>
    `<div style="display:flex">${['Taps', 'Drains', 'Firm'].map((name) => `<div style="flex:1">${cell(name)}</div>`).join('')}</div>`;
  const list = (name) => `<ul>${[1, 2, 3].map((at) => `<li><a href="/${at}">${name} ${at}</a>`).join('')}</ul>`;
  const outline = await workshop.outline(
    page(
      '',
      `<div style="background:#eee;padding:300px 40px 20px"><h2>More</h2>${row(String)}</div><div style="background:#ddd;padding:20px 40px">${row(list)}</div><footer>© Ada</footer>`,
    ),
  );
  expect(outline).toMatch(/heading "Drains"\n[^"]*link "Drains 1"/);
});

test('pages behind tabs are cut into their sections', async ({ workshop }) => {
  const card = (name) => `<div style="flex:1;height:200px"><h4>${name} card</h4><p>${name}: ${SENTENCE}</p></div>`;
  const part = (name) => `<section><h2>${name}</h2><div style="display:flex">${card(name).repeat(3)}</div></section>`;
  const tab = (name, hidden) => `<article ${hidden}>${part(`${name} one`)}${part(`${name} two`)}</article>`;
  const outline = await workshop.outline(
    page('', `<main style="padding:300px 40px">${tab('About', '')}${tab('Work', 'hidden')}</main>`),
  );
  expect(topLevel(outline).filter((line) => line.includes('(closed)'))).toHaveLength(2);
});
