import { expect, page, test } from '../finish/fixture';
import { ARTICLE, boxesOf, content, layout, LAYOUT_PARTS, picture, result, services } from './pages';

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

test('sections that a tight layout would jam together are given room', async ({ workshop }) => {
  const tight = layout([LAYOUT_PARTS.hero, LAYOUT_PARTS.story]).replace('section{padding:60px 0}', 'h1,h2,p{margin:0}');
  const { page } = await result(workshop, content(services(3)), tight);
  const [[band], [button], [title]] = await Promise.all(
    ['.hero', '.hero a', 'h2'].map((each) => boxesOf(page.locator(each))),
  );
  expect(band.bottom - button.bottom).toBeGreaterThan(30);
  expect(title.top - band.bottom).toBeGreaterThan(30);
});

test('a picture grows behind words that have outgrown it', async ({ workshop }) => {
  const banner = `<section style="padding:0"><div style="position:relative;overflow:auto hidden"><img src="${picture(1280, 250, 30)}" style="width:100%;display:block" alt="">
    <div class="over" style="position:absolute;top:50%;translate:0 -50%;left:100px;width:260px;color:#fff"><h1>Velvet</h1><p>Velvet words</p></div></div></section>`;
  const { page } = await result(
    workshop,
    content(services(3)).replace('Dry floors by tonight', 'Dry floors and warm rooms for you by tonight'),
    layout([banner, LAYOUT_PARTS.cards]),
  );
  const [[photo], [words]] = [await boxesOf(page.locator('section img')), await boxesOf(page.locator('.over'))];
  expect(words.height).toBeGreaterThan(250);
  expect([words.top >= photo.top, words.bottom <= photo.bottom]).toEqual([true, true]);
});

test('a sidebar with nothing to show gives way, unless an article needs its measure', async ({ workshop }) => {
  const { hero, story } = LAYOUT_PARTS;
  const columns = `<div style="display:flex"><main style="width:68%">${story.repeat(3)}</main><aside style="width:30%"><h3>Velvet links</h3><p>Velvet words at the side of the velvet page.</p></aside></div>`;
  const widthWith = async (section) => {
    const { page } = await result(workshop, content(section), layout([hero, columns]));
    return (await boxesOf(page.locator('main')))[0].width;
  };
  expect(await widthWith(services(3))).toBeGreaterThan(1200);
  expect(await widthWith(ARTICLE)).toBeLessThan(900);
});

test("the kit's type shrinks on a phone as the layout's own does", async ({ workshop }) => {
  const scaled = layout([LAYOUT_PARTS.hero, LAYOUT_PARTS.story]).replace(
    '</style>',
    '@media(max-width:600px){html{font-size:75%}}</style>',
  );
  const { page } = await result(workshop, content(services(3)), scaled);
  const size = () =>
    page
      .locator('.bs-kit h3')
      .first()
      .evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
  const wide = await size();
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await size()).toBeCloseTo(0.75 * wide, 1);
});

test("a layout's filter on a row of logos does not reach the client's pictures", async ({ workshop }) => {
  const logos = (hue, style) =>
    `<section><h2>Clients</h2><div class="logos" style="display:flex;gap:40px;${style}">${[1, 2, 3, 4].map((at) => `<img src="${picture(160, 60, hue + at)}" alt="">`).join('')}</div></section>`;
  const { page } = await result(
    workshop,
    content(logos(10, '')),
    layout([LAYOUT_PARTS.hero, logos(200, 'filter:invert(1)')]),
  );
  await expect(page.locator('.logos img')).toHaveCount(4);
  await expect(page.locator('.logos')).toHaveCSS('filter', 'none');
});

test('a button that floats over an app shell does not make a second shell', async ({ workshop }) => {
  const { hero, cards, story } = LAYOUT_PARTS;
  const shell = `<div class="shell" style="position:absolute;width:100%;top:70px">${hero}${cards}${story}</div><a href="/velvet" style="position:fixed;right:20px;bottom:20px">Velvet source</a>`;
  const { page, report } = await result(
    workshop,
    content(ARTICLE, services(3)),
    layout([shell]).replace(/<footer>.*<\/footer>/, ''),
  );
  await expect(page.locator('.shell')).toHaveCount(1);
  expect(report.stillWrong.filter(({ kind }) => kind === 'overlapping')).toEqual([]);
});

test("the content's icon links show on a phone, where the layout folded its own away", async ({ workshop }) => {
  const icons = (host) =>
    `<ul class="social" style="display:flex;gap:16px;list-style:none">${[1, 2, 3].map((at) => `<li><a href="https://${host}.example/${at}"><i><svg width="24" height="24"><path d="M12 0l12 24H${at}z"/></svg></i></a></li>`).join('')}</ul>`;
  const hero = LAYOUT_PARTS.hero.replace('</div>', `${icons('velvet')}</div>`);
  const folding = layout([hero, LAYOUT_PARTS.cards]).replace(
    '</style>',
    '@media(max-width:600px){.social{opacity:0}}</style>',
  );
  const { page } = await result(
    workshop,
    content(services(3)).replace('Call Ada</a>', `Call Ada</a>${icons('ada')}`),
    folding,
  );
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.locator('.social')).toHaveCSS('opacity', '1');
});
