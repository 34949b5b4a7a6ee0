import { expect, page, test } from '../finish/fixture';
import { ARTICLE, boxesOf, content, layout, LAYOUT_PARTS, result, services } from './pages';

const { hero, cards, story } = LAYOUT_PARTS;

test('a button does not rest on the lower edge of its band', async ({ workshop }) => {
  const flush = hero.replace('class="hero"', 'class="hero" style="padding:120px 0 0"');
  const { page, report } = await result(workshop, content(services(3)), layout([flush, cards]));
  const [[band], [button]] = [await boxesOf(page.locator('.hero')), await boxesOf(page.locator('.hero a'))];
  expect(band.bottom - button.bottom).toBeGreaterThan(24);
  expect(report.repaired).toContainEqual(expect.objectContaining({ kind: 'at-edge' }));
});

test('a band in two colours takes one when text would lie across the seam', async ({ workshop }) => {
  const twoTone = `<style>.two{position:relative}.two::after{content:'';position:absolute;z-index:-1;inset:0 0 50%;background:#def}</style>
    ${story.replace('<section>', '<section class="two">')}`;
  const { page } = await result(workshop, content(ARTICLE), layout([hero, twoTone]));
  await expect(page.locator('.two')).toHaveCSS('background-color', 'rgb(221, 238, 255)');
});

test('a name that its neighbours held in the middle stays there without them', async ({ workshop }) => {
  const masthead = page(
    'header div{width:33%}header{display:flex;justify-content:space-between;padding:20px}nav{text-align:center}nav a{margin:20px}section{padding:60px}',
    `<header><div><a href="/s">Velvet subscribe</a></div><div style="text-align:center"><a class="logo" href="/" style="font-size:32px">Velvet Orbit</a></div><div><a href="/j">Velvet join</a></div></header>
     <nav><a href="/1">Velvet one</a><a href="/2">Velvet two</a><a href="/3">Velvet three</a></nav>${hero}${story}`,
  );
  const shown = await result(workshop, content(ARTICLE), masthead);
  const [name] = await boxesOf(shown.page.locator('.logo'));
  expect((name.left + name.right) / 2).toBeCloseTo(shown.page.viewportSize().width / 2, -2);
});

test("the content's pictures show on a phone, where the layout hid its own", async ({ workshop }) => {
  const shy = `<style>@media(max-width:700px){.card img{display:none!important}}</style>${cards}`;
  const { page } = await result(workshop, content(services(3)), layout([hero, shy]));
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.locator('.card img:visible')).toHaveCount(3);
});
