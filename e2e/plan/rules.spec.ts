import { expect, test } from '../finish/fixture';
import { ARTICLE, boxesOf, content, layout, LAYOUT_PARTS, result, services } from './pages';

test("the layout's markup and breakpoints are the vessel, and none of the content's CSS comes along", async ({
  workshop,
}) => {
  const { html, page } = await result(workshop, content(services(3)));
  expect(html).not.toContain('Verdana');
  expect(new Set((await boxesOf(page.locator('.card'))).map(({ y }) => y)).size).toBe(1);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(new Set((await boxesOf(page.locator('.card'))).map(({ x }) => x)).size).toBe(1);
});

test('logo, menu, headline and button go where the layout had its own, inside its wrappers', async ({ workshop }) => {
  const { page } = await result(workshop, content(services(3)));
  await expect(page.locator('header .logo')).toHaveText('Ada Plumbing');
  await expect(page.locator('header nav li')).toHaveText(['Services', 'Prices', 'Jobs', 'Blog']);
  await expect(page.locator('.hero h1 .ink')).toHaveText('Dry floors by tonight');
  await expect(page.locator('.hero .lede b')).toHaveText('same day');
  await expect(page.locator('.hero .cta')).toHaveAttribute('href', 'tel:5550100');
});

test('five cards go into three, each with its own fields and a unique id', async ({ workshop }) => {
  const { page } = await result(workshop, content(services(5)));
  await expect(page.locator('.card')).toHaveCount(5);
  for (const [index, card] of (await page.locator('.card').all()).entries()) {
    await expect(card.locator('h3')).toHaveText(`Our services ${index}`);
    await expect(card.locator('p')).toContainText(`number ${index}`);
    await expect(card.locator('img')).toHaveAttribute('alt', `Job ${index}`);
  }
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('two cards fill the row that held three', async ({ workshop }) => {
  const { page } = await result(workshop, content(services(2)));
  const [first, second] = await boxesOf(page.locator('.card'));
  const [row] = await boxesOf(page.locator('.cards'));
  expect(first.left).toBeCloseTo(row.left, -1);
  expect(second.right).toBeCloseTo(row.right, -1);
});

test("a section is used again, in the content's order", async ({ workshop }) => {
  const { page } = await result(workshop, content(services(3, 'Kitchens'), ARTICLE, services(3, 'Bathrooms')));
  await expect(page.locator('h2')).toHaveText(['Kitchens', 'How we work', 'Bathrooms']);
  await expect(page.locator('.band .card')).toHaveCount(6);
});

test("prose is poured whole and dressed like the layout's", async ({ workshop }) => {
  const { page } = await result(workshop, content(ARTICLE));
  await expect(page.locator('.story p.copy')).toHaveCount(3);
  await expect(page.locator('.story em')).toHaveText('proper');
  await expect(page.locator('.story li')).toHaveText(['Dust sheets', 'Spare valves']);
  await expect(page.locator('.story table td')).toHaveText(['Tap', '1']);
  await expect(page.getByRole('link', { name: 'what it costs' })).toHaveAttribute('href', 'https://ada.example/prices');
});

const FORM = `<section><h2>Book a visit</h2><form action="https://ada.example/book" method="post"><p><label>Your name <input name="name" required></label></p>
  <p><label>Day <select name="day"><option>Monday<option>Friday</select></label></p><button>Send it</button></form></section>`;

test("what has no slot is set in the kit: a form arrives whole, with the layout's button", async ({ workshop }) => {
  const { page, report } = await result(workshop, content(FORM));
  await expect(page.locator('form')).toHaveAttribute('action', 'https://ada.example/book');
  await expect(page.getByLabel('Your name')).toHaveAttribute('name', 'name');
  await expect(page.locator('form option')).toHaveText(['Monday', 'Friday']);
  await expect(page.getByRole('button', { name: 'Send it' })).toHaveCSS('background-color', 'rgb(255, 221, 0)');
  expect(report.dropped).toEqual([]);
});

test('unmatched content is dropped only when asked, and the report says so', async ({ workshop }) => {
  const { page, report } = await result(workshop, content(FORM), layout(), { settings: { unmatched: 'drop' } });
  await expect(page.locator('form')).toHaveCount(0);
  expect(report.dropped).toContainEqual(expect.objectContaining({ role: 'form', why: 'unmatched' }));
});

test("what stays empty goes, and none of the layout's words, links or ratings remain", async ({ workshop }) => {
  const { html, page } = await result(workshop, content(services(3)));
  await expect(page.locator('.story, .star, [role=dialog]')).toHaveCount(0);
  expect(html.replace(/velvet\d/g, '')).not.toMatch(/velvet/i);
});

test("photos are cropped to the slot's proportions, never stretched", async ({ workshop }) => {
  const { page } = await result(workshop, content(services(3)));
  await expect(page.locator('.card img').first()).toHaveCSS('object-fit', 'cover');
  const [{ width, height }] = await boxesOf(page.locator('.card img'));
  expect(width / height).toBeCloseTo(1.5, 1);
});

test('a link within the page still lands on its section', async ({ workshop }) => {
  const { page } = await result(workshop, content(ARTICLE, services(3)));
  const target = await page.locator('nav').getByRole('link', { name: 'Services' }).getAttribute('href');
  await expect(page.locator(`h2:has(${target})`)).toHaveText('Our services');
});

test('closed tabs, answers and sub-menus are content too', async ({ workshop }) => {
  const closed = `<section><h2>Questions</h2><details><summary>Do you work on Sundays?</summary><p>Only for burst pipes and floods.</p></details></section>
    <section><h2>Areas</h2><div role="tabpanel"><p>We cover the north valley.</p></div><div role="tabpanel" hidden><p>We cover the south coast too.</p></div></section>`;
  const menu =
    '<ul style="display:flex;gap:30px"><li><a href="/a">Repairs</a><ul hidden><li><a href="/b">Boilers</a><li><a href="/c">Drains</a></ul><li><a href="/d">Prices</a><li><a href="/e">Jobs</a></ul>';
  const { page } = await result(workshop, content(closed).replace(/<nav>.*<\/nav>/, `<nav>${menu}</nav>`));
  await expect(page.getByText('Only for burst pipes')).toBeVisible();
  await expect(page.getByText('south coast')).toBeVisible();
  await page.locator('header nav').getByRole('link', { name: 'Repairs' }).hover();
  await expect(page.locator('header nav').getByRole('link', { name: 'Drains' })).toBeVisible();
});

test('page text stays text, and no script survives', async ({ workshop }) => {
  const hostile =
    '<section><h2>&lt;script&gt; and &lt;/style&gt;</h2><p onclick="go()">Read about our <a href="javascript:go()">tags</a> and all the other things here.</p></section>';
  const { html, page } = await result(workshop, content(hostile));
  await expect(page.locator('h2')).toHaveText('<script> and </style>');
  expect(html).not.toMatch(/<script|onclick|javascript:/);
});

test("the content's language, direction, title and description come along", async ({ workshop }) => {
  const head = '<html lang="he" dir="rtl"><head><title>Ada</title><meta name="description" content="Pipes">';
  const { page } = await result(workshop, content(services(3)).replace('<html><head>', head));
  await expect(page).toHaveTitle('Ada');
  await expect(page.locator('html[lang=he][dir=rtl] meta[name=description]')).toHaveAttribute('content', 'Pipes');
});

test('a layout with only a headline still holds everything', async ({ workshop }) => {
  const { report } = await result(workshop, content(services(3), ARTICLE), layout([LAYOUT_PARTS.hero]));
  expect(report.dropped).toEqual([]);
});

test("a pin on one card's field moves that field in every card", async ({ workshop }) => {
  const edits = [
    { kind: 'match', content: 'Our services 1', layout: 'Velvet words about this velvet card and its orbit.' },
  ];
  const { page } = await result(workshop, content(services(3)), layout(), { edits });
  await expect(page.locator('.card > p')).toHaveText([0, 1, 2].map((index) => `Our services ${index}`));
});

test('a region can be pinned into another section, rewritten or left out', async ({ workshop }) => {
  const edits = [
    {
      kind: 'match',
      content: 'Ada Plumbing has been insured since 1998',
      layout: 'Velvet orbit brings velvet things to orbital people everywhere.',
    },
    { kind: 'rewrite', content: 'Dry floors by tonight', text: 'Dry <floors>' },
    { kind: 'leave-out', content: 'Jobs' },
  ];
  const { page } = await result(workshop, content(services(3)), layout(), { edits });
  await expect(page.locator('.hero .lede')).toHaveText('Ada Plumbing has been insured since 1998');
  await expect(page.locator('h1')).toHaveText('Dry <floors>');
  await expect(page.locator('header nav li')).toHaveText(['Services', 'Prices', 'Blog']);
  await expect(page.getByText('anywhere in the valley')).toBeVisible();
});

test('a page retargeted onto itself looks like itself', async ({ workshop }) => {
  const own = layout().replace(/<div class="rating">.*?<\/div>/g, '');
  const measure = (page) =>
    boxesOf(page.locator('header a, h1, h2, h3, section p, section img, footer p').filter({ visible: true }));
  const before = await measure(await workshop.visit(own));
  const after = await measure((await result(workshop, own, own)).page);
  expect(after).toHaveLength(before.length);
  after.forEach((box, index) => {
    for (const side of ['x', 'y', 'width']) expect(Math.abs(box[side] - before[index][side])).toBeLessThan(3);
  });
});
