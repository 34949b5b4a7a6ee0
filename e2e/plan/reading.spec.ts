import { expect, page, test } from '../finish/fixture';
import { boxesOf, content, layout, LAYOUT_PARTS, picture, result, services } from './pages';

const { hero, cards } = LAYOUT_PARTS;
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const svg = (shapes, size) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${shapes}</svg>`)}`;
const withHeader = (html) => content(services(3)).replace(/<nav>.*<\/nav>/, html);
const slider = (name) =>
  `<div style="display:flex;overflow-x:auto">${repeated(
    3,
    (at) =>
      `<div class="slide" style="flex:none;width:100%;height:360px;background:#cde"><h2 style="font-size:44px">${name} offer ${at}</h2><p>${name} terms for offer ${at}.</p></div>`,
  )}</div>`;

const SLIDERS = {
  'in a row': slider('Spring'),
  hidden: `<style>.slide+.slide{display:none}</style>${slider('Spring').replace('style="display:flex;', 'class="carousel" style="')}`,
};
for (const [how, slides] of Object.entries(SLIDERS))
  test(`a slider's first slide is the hero, and those that wait ${how} follow it`, async ({ workshop }) => {
    const { page } = await result(workshop, content(services(3)).replace(/<section><h1>.*?<\/section>/, slides));
    await expect(page.locator('.hero h1')).toHaveText('Spring offer 0');
    await expect(page.locator('.hero')).not.toContainText('offer 1');
    await expect(page.getByRole('heading', { name: 'Spring offer 2' })).toBeVisible();
  });

test("the headline goes on a layout's first slide, and the other slides go", async ({ workshop }) => {
  const { page } = await result(workshop, content(services(3)), layout([slider('Velvet'), cards]));
  await expect(page.locator('.slide')).toHaveCount(1);
  await expect(page.locator('.slide h2')).toHaveText('Dry floors by tonight');
});

test('a mega menu is a menu, with its panels as drop-downs', async ({ workshop }) => {
  const panel = (name) =>
    `<li><a>${name}</a><div class="dropdown-menu" style="display:none">${repeated(
      4,
      (at) => `<h6>${name} group ${at}</h6><a href="/${name}${at}">${name} page ${at} with all of its many details</a>`,
    )}</div></li>`;
  const menu = `<nav><ul style="display:flex;gap:20px;list-style:none">${['Homes', 'Shops', 'Farms'].map(panel).join('')}</ul></nav>`;
  const { page } = await result(workshop, withHeader(menu));
  const link = page.locator('header nav').getByText('Shops page 2');
  await expect(page.locator('header nav .bs-submenu')).toHaveCount(3);
  await page.locator('header nav').getByText('Shops', { exact: true }).hover();
  await expect(link).toBeVisible();
  await expect(page.locator('footer')).not.toContainText('Shops');
});

test("a header's only button takes the menu's place, and a cart's count is left out", async ({ workshop }) => {
  const { page, report } = await result(
    workshop,
    withHeader('<a class="btn" href="/join">Join up</a> <div><button>0</button></div>'),
  );
  await expect(page.locator('header nav a')).toHaveText(['Join up']);
  await expect(page.getByText('0', { exact: true })).toHaveCount(0);
  expect(JSON.stringify(report)).toContain('decoration');
});

test("a menu of tabs leads to the tabs' sections", async ({ workshop }) => {
  const menu = `<nav><ul style="display:flex;gap:20px;list-style:none">${['Dry', 'Our services', 'Elsewhere'].map((label) => `<li><button style="all:unset">${label}</button></li>`).join('')}</ul></nav>`;
  const { page } = await result(workshop, withHeader(menu));
  const href = await page.locator('header nav').getByRole('link', { name: 'Our services' }).getAttribute('href');
  await expect(page.locator(`h2:has(${href})`)).toHaveText('Our services');
});

test('a blob behind the words and a star between two rules are not content', async ({ workshop }) => {
  const rule = '<div style="width:80px;height:3px;background:#000"></div>';
  const dressed = services(3)
    .replace(
      'id="services">',
      `style="position:relative"><img src="${svg('<circle cx="150" cy="150" r="140" fill="#fcc"/>', 300)}" style="position:absolute;left:0;top:0;z-index:-1">`,
    )
    .replace(
      '</h2>',
      `</h2><div style="display:flex;align-items:center">${rule}<svg width="32" height="32"><path d="M16 0l16 32H0z"/></svg>${rule}</div>`,
    );
  const { page } = await result(workshop, content(dressed));
  await expect(page.locator('section img')).toHaveCount(3);
  await expect(page.locator('.bs-icon')).toHaveCount(0);
});

test('two links on a band of their own close the section before them', async ({ workshop }) => {
  const links =
    '<section style="background:#eee;margin:0 -40px;text-align:center"><a href="/quote">Get a quote</a> <a href="/ask">Ask a question</a></section>';
  const { page } = await result(workshop, content(services(3), links));
  const band = page.locator('section', { hasText: 'Our services' });
  const [[link], photos] = [await boxesOf(band.getByText('Get a quote')), await boxesOf(band.locator('img'))];
  expect(link.top).toBeGreaterThan(photos[0].bottom);
});

test('twin sections are set alike', async ({ workshop }) => {
  const tiles = cards.replace('class="band"', 'class="other"').replaceAll('velvet', 'plush');
  const { page } = await result(
    workshop,
    content(services(3, 'Kitchens'), services(3, 'Gardens')),
    layout([hero, cards, tiles]),
  );
  const hosts = await page.locator('section:has(h2)').evaluateAll((all) => all.map((each) => each.classList[0]));
  expect(hosts).toHaveLength(2);
  expect(hosts[0]).toBe(hosts[1]);
});

test("a profile in a layout's sidebar takes the client's portrait and headline", async ({ workshop }) => {
  const card = page(
    'body{display:flex;gap:30px;margin:40px}aside{flex:0 0 260px;padding:20px;background:#eee}main{flex:1}section{min-height:400px}',
    `<aside><img src="${picture(160, 160, 10)}" alt=""><h1>Velvet Orbit</h1><p>Velvet maker of velvet things</p></aside>
     <main>${LAYOUT_PARTS.story}${LAYOUT_PARTS.story}</main>`,
  );
  const source = content(services(3)).replace('<b>Ada Plumbing</b>', `<img src="${picture(60, 60, 200)}" alt="Ada">`);
  const { page: shown } = await result(workshop, source, card);
  await expect(shown.locator('aside h1')).toHaveText('Dry floors by tonight');
  await expect(shown.locator('aside').getByAltText('Ada')).toBeVisible();
});

test('a sign that is a box of its own stays with its number', async ({ workshop }) => {
  const figure = (parts) =>
    `<div style="display:flex;font-size:30px">${parts.map((part) => `<span>${part}</span>`).join('')}</div>`;
  const { page } = await result(
    workshop,
    content(
      `<section><h2>In figures</h2>${figure(['€', '45'])}<p>An hour of work.</p>${figure(['98', '%'])}<p>Mended at once.</p>${figure(['500', '+'])}</section>`,
    ),
  );
  for (const amount of [/€\s*45/, /98\s*%/, /500\s*\+/]) await expect(page.getByText(amount)).toBeVisible();
});

test("small portraits that are backgrounds are pictures: the content's come, and the layout's go", async ({
  workshop,
}) => {
  const voices = (name, hue) =>
    `<section><div class="wrap"><h2>${name} voices</h2><div style="display:flex;gap:20px">${repeated(3, (at) => `<div style="flex:1"><div style="width:40px;height:40px;background:url('${picture(120, 120, hue + at)}') center/cover"></div><h3>${name} fan ${at}</h3><p>${name} came quickly and did all that we asked for.</p></div>`)}</div></div></section>`;
  const faces = (page) =>
    page
      .locator('section *')
      .evaluateAll(
        (all) => all.filter((each) => each.matches('img') || getComputedStyle(each).backgroundImage !== 'none').length,
      );
  const plain = voices('Ada', 10).replace(/<div style="width:40px.*?<\/div>/g, '');
  expect(await faces((await result(workshop, content(plain), layout([hero, voices('Velvet', 200)]))).page)).toBe(0);
  expect(
    await faces((await result(workshop, content(voices('Ada', 10)), layout([hero, LAYOUT_PARTS.story]))).page),
  ).toBe(3);
});

test('questions in plain type are headings', async ({ workshop }) => {
  const entries = repeated(
    3,
    (at) =>
      `<div class="entry" style="padding:20px 0"><div>Do you mend pipe ${at}?</div><div style="color:#555">Yes, we mend pipe ${at} on any day of the week.</div></div>`,
  );
  const { page } = await result(
    workshop,
    content(`<section><h2>Asked</h2><div>${entries}</div></section>`),
    layout([hero, LAYOUT_PARTS.story]),
  );
  await expect(page.getByRole('heading', { name: 'Do you mend pipe 1?' })).toBeVisible();
});

test('a drawer of settings is left behind', async ({ workshop }) => {
  const drawer = `<button aria-controls="settings">Look</button><form id="settings" style="position:fixed;top:0;visibility:hidden"><h2>Theme picker</h2><label><input type="radio">Dusk</label><label><input type="radio">Dawn</label></form>`;
  const { html } = await result(workshop, content(services(3), drawer));
  expect(html).not.toContain('Theme picker');
});
