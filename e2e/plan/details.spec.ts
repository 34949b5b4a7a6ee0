import { expect, test } from '../finish/fixture';
import { boxesOf, content, layout, LAYOUT_PARTS, result, services } from './pages';

const { hero, cards, story } = LAYOUT_PARTS;
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const monogram = (letter) =>
  `<span class="tile" style="display:inline-grid;place-items:center;width:30px;height:30px;background:#306;color:#fff">${letter}</span>`;
const withMonogram = (html, name) =>
  html.replace(
    /<a class="logo".*?<\/a>/,
    `<a class="logo" href="/" style="display:inline-flex;gap:8px">${monogram(name[0])}<div>${name}</div></a>`,
  );

test("a name is not written on the tile of a layout's initial", async ({ workshop }) => {
  const { page } = await result(workshop, content(services(3)), withMonogram(layout(), 'Velvet Orbit'));
  await expect(page.locator('header .logo')).toHaveText('Ada Plumbing');
  await expect(page.locator('.tile')).toHaveCount(0);
});

test('the name beside an initial stays in the logo', async ({ workshop }) => {
  const { page } = await result(workshop, withMonogram(content(services(3)), 'Ada Plumbing'));
  await expect(page.locator('header .logo')).toHaveText(/^\s*A\s*Ada Plumbing\s*$/);
});

test("a linked card's description is not made a button", async ({ workshop }) => {
  const tiles = `<section><h2>Rooms</h2><div style="display:flex;gap:20px">${repeated(
    3,
    (at) =>
      `<a href="https://ada.example/${at}" style="flex:1;padding:12px;border:1px solid"><div>Room${at}</div><div>Taps, drains and pipes all mended</div></a>`,
  )}</div></section>`;
  const { page } = await result(workshop, content(tiles), layout([hero, story]));
  await expect(page.getByRole('link', { name: 'Taps, drains' })).toHaveCount(3);
  await expect(page.locator('.bs-button,.cta').filter({ hasText: 'Taps' })).toHaveCount(0);
});

test('a last card that has no space under it on a phone stays the last', async ({ workshop }) => {
  const spaced = `<style>@media(max-width:700px){.cards{gap:0!important}.spaced{margin-bottom:40px}}</style>${cards.replace(/class="card"(?= id="velvet[01])/g, 'class="card spaced"')}`;
  const { page } = await result(workshop, content(services(6)), layout([hero, spaced]));
  await page.setViewportSize({ width: 390, height: 800 });
  const boxes = await boxesOf(page.locator('.card'));
  expect(boxes.slice(1).map(({ top }, at) => Math.round(top - boxes[at].bottom))).toEqual([40, 40, 40, 40, 40]);
});

test("a dot on one entry of the layout's menu does not mark the content's", async ({ workshop }) => {
  const dotted = layout().replace(
    'Velvet 2</a>',
    '$&<span class="dot" style="position:absolute;width:9px;height:9px;background:red"></span>',
  );
  const { page } = await result(workshop, content(services(3)), dotted);
  await expect(page.locator('nav li:visible')).toHaveCount(4);
  await expect(page.locator('.dot')).toHaveCount(0);
});

test('type that fades downwards fades on each line', async ({ workshop }) => {
  const fading = `<style>h1{background:linear-gradient(#fff,transparent) text}.ink{color:transparent!important}</style>${hero}`;
  const { page } = await result(workshop, content(services(3)), layout([fading, cards]));
  const [size, line] = await page
    .locator('h1')
    .evaluate((h1) => [getComputedStyle(h1).backgroundSize, h1.getBoundingClientRect().height]);
  expect(parseFloat(size.split(' ')[1])).toBeCloseTo(line, -1);
});

test('two buttons are centred on a phone, as the one that they replace is', async ({ workshop }) => {
  const sided = `<style>@media(min-width:700px){.hero{text-align:left!important}}</style>${hero}`;
  const two = content(services(3)).replace('Call Ada</a>', '$& <a class="btn" href="mailto:a@ada.example">Write</a>');
  const { page } = await result(workshop, two, layout([sided, cards]));
  await page.setViewportSize({ width: 390, height: 800 });
  const [first, second] = await boxesOf(page.locator('.cta'));
  expect((first.left + second.right) / 2).toBeCloseTo(page.viewportSize().width / 2, -1.5);
});

test('a small heading over a title is set as text, and leaves the title to lead', async ({ workshop }) => {
  const eyebrow = services(3).replace('<h2>', '<h4 style="font-size:13px">What we do</h4><h2 style="font-size:34px">');
  const { page } = await result(workshop, content(eyebrow), layout([hero, story]));
  await expect(page.getByText('What we do')).toHaveCSS('font-size', '17px');
});

test('cards that stood in a row stay in one where the column is a little narrow', async ({ workshop }) => {
  const narrow = layout([hero, story]).replace('max-width:1000px', 'max-width:680px');
  const { page } = await result(workshop, content(services(3)), narrow);
  const boxes = await boxesOf(page.locator('.bs-grid > *'));
  expect(boxes.map(({ y }) => y)).toEqual(Array(3).fill(boxes[0].y));
  expect(boxes[0].width).toBeLessThan(220);
});
