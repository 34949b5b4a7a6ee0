import { expect, page, test } from '../finish/fixture';
import { boxesOf, content, layout, LAYOUT_PARTS, picture, result, services } from './pages';

const { hero, cards } = LAYOUT_PARTS;
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const SENTENCE = 'We come out in any weather and stay until every last drip has stopped. ';
const SPLIT = `<section class="split"><div class="wrap" style="display:flex;gap:40px"><div style="width:50%"><h2>Velvet halves</h2><p class="copy">Velvet words on the left of a velvet picture.</p></div>
  <img src="${picture(600, 400, 100)}" style="width:45%" alt="Velvet"></div></section>`;
const story = (title, side) =>
  `<div style="display:flex;gap:40px;padding:40px 0;flex-direction:${side}"><div style="flex:1"><h2>${title}</h2><p>${SENTENCE}</p></div><img src="${picture(500, 340, title.length * 30)}" alt="${title}"></div>`;

test('cards that a two-column host has no place for take its whole width, under its own title', async ({
  workshop,
}) => {
  const { page } = await result(workshop, content(services(3)), layout([hero, SPLIT]));
  await expect(page.locator('.split h2')).toHaveText('Our services');
  const [frame] = await boxesOf(page.locator('.split .wrap'));
  const photos = await boxesOf(page.locator('.split img'));
  expect(new Set(photos.map(({ y }) => y)).size).toBe(1);
  expect(photos.at(-1).right - photos[0].left).toBeGreaterThan(0.9 * frame.width);
});

test('a picture with no slot stands beside its text, on the side where it stood', async ({ workshop }) => {
  const rows = `<section>${story('Kitchens', 'row')}${story('Wet rooms', 'row-reverse')}</section>`;
  const { page } = await result(workshop, content(rows), layout([hero, cards]));
  await expect(page.locator('h2')).toHaveText(['Kitchens', 'Wet rooms']);
  const [titles, photos] = [await boxesOf(page.locator('h2')), await boxesOf(page.locator('section img'))];
  expect(photos[0].left).toBeGreaterThan(titles[0].right);
  expect(photos[1].right).toBeLessThan(titles[1].left);
  await page.setViewportSize({ width: 390, height: 800 });
  expect((await boxesOf(page.locator('section img')))[0].width).toBeGreaterThan(300);
});

test('long answers are not squeezed into cards', async ({ workshop }) => {
  const questions = `<section><h2>Questions</h2>${repeated(3, (at) => `<div class="q"><h3>Question ${at}?</h3><p>${SENTENCE.repeat(5)}</p></div>`)}</section>`;
  const { page } = await result(workshop, content(questions), layout([hero, cards]));
  await expect(page.locator('.card')).toHaveCount(0);
  const answers = await boxesOf(page.getByText('We come out in any weather'));
  expect(answers.map(({ width }) => width > 600)).toEqual([true, true, true]);
});

test("the kit's cards look like the layout's, and fill a phone's width", async ({ workshop }) => {
  const plans = `<section><h2>Plans</h2><div style="display:flex;gap:20px">${repeated(
    3,
    (at) =>
      `<div style="flex:1"><h3>Plan ${at}</h3><p><b>$${at}9</b></p><ul><li>One visit<li>One valve<li>One tap</ul><a class="btn" href="tel:${at}">Book ${at}</a></div>`,
  )}</div></section>`;
  const { page } = await result(workshop, content(plans), layout([hero, cards]));
  await expect(page.locator('.band .bs-card')).toHaveCount(3);
  await expect(page.locator('.bs-card').first()).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('link', { name: 'Book 2' })).toHaveCSS('background-color', 'rgb(255, 221, 0)');
  await page.setViewportSize({ width: 390, height: 800 });
  expect((await boxesOf(page.locator('.bs-card')))[0].width).toBeGreaterThan(330);
});

test('a footer of columns stays one, on a layout whose footer is a single line', async ({ workshop }) => {
  const column = (name) =>
    `<div style="flex:1"><h4>${name}</h4><ul>${repeated(4, (at) => `<li><a href="/${name}${at}">${name} ${at}</a>`)}</ul></div>`;
  const source = content(services(3)).replace(
    /<footer.*<\/footer>/,
    `<footer><div style="display:flex">${['Taps', 'Drains', 'Firm'].map(column).join('')}</div><p>© 2027 Ada Plumbing</p></footer>`,
  );
  const { page } = await result(workshop, source);
  const titles = await boxesOf(page.locator('footer h3'));
  expect(titles.map(({ y }) => y)).toEqual(Array(3).fill(titles[0].y));
  const [[print], [lastLink]] = [await boxesOf(page.getByText('© 2027')), await boxesOf(page.getByText('Firm 3'))];
  expect(print.top).toBeGreaterThan(lastLink.bottom);
});

test('a pin takes a part out of the kit, and it is shown once', async ({ workshop }) => {
  const edits = [{ kind: 'match', content: 'Our services 0', layout: 'Velvet words on the left of a velvet picture.' }];
  const { page, report } = await result(workshop, content(services(3)), layout([hero, SPLIT]), { edits });
  await expect(page.locator('.split .copy').first()).toHaveText('Our services 0');
  await expect(page.getByText('Our services 0')).toHaveCount(1);
  expect(report.kept.words).toBe(report.kept.ofWords);
});

test("sections keep the content's order when their hosts come the other way round", async ({ workshop }) => {
  const nested = `<div class="late"><div>${LAYOUT_PARTS.story}</div><div>${SPLIT}</div></div>`;
  const text = (title) => `<section><h2>${title}</h2>${`<p>${SENTENCE}</p>`.repeat(3)}</section>`;
  const source = content(text('First'), services(3, 'Second'), `<section>${story('Third', 'row')}</section>`);
  const { page } = await result(workshop, source, layout([hero, cards, nested]));
  await expect(page.locator('h2')).toHaveText(['First', 'Second', 'Third']);
});

test('a picture that a hero of fixed height cannot hold is set below it, whole', async ({ workshop }) => {
  const stage = `<section class="hero" style="position:relative;height:400px;overflow:hidden"><div style="position:absolute;left:10%;top:30%;width:500px"><h1>Velvet orbit launches</h1><p>Velvet words for velvet people.</p></div></section>`;
  const source = content().replace('<a class="btn"', `<img src="${picture(400, 600, 10)}" alt="Van"><a class="btn"`);
  const { page, report } = await result(workshop, source, layout([stage, cards]));
  const [[van], [band]] = [await boxesOf(page.getByAltText('Van')), await boxesOf(page.locator('.hero'))];
  expect(van.top).toBeGreaterThanOrEqual(band.bottom);
  expect(report.verdict).toBe('fine');
});

test('a lone field keeps its button beside it, and a scripted drop-down opens without its script', async ({
  workshop,
}) => {
  const choice = (name) =>
    `<div class="dropdown" style="flex:1"><button>${name}</button><ul style="display:none"><li>${name} one<li>${name} two</ul></div>`;
  const finder = `<section><h2>Find a slot</h2><form action="/find"><input name="town" placeholder="Town"><button>Find</button></form><div style="display:flex">${choice('Day')}${choice('Hour')}</div></section>`;
  const { page } = await result(workshop, content(finder));
  const [[field], [button]] = [
    await boxesOf(page.getByPlaceholder('Town')),
    await boxesOf(page.getByRole('button', { name: 'Find' })),
  ];
  expect(button.left).toBeGreaterThan(field.right);
  await expect(page.getByText('Day two')).toBeHidden();
  await page.locator('summary', { hasText: 'Day' }).click();
  await expect(page.getByText('Day two')).toBeVisible();
});

test('a second button joins the first in its row', async ({ workshop }) => {
  const pair = hero.replace(
    /<a class="cta".*?<\/a>/,
    '<ul style="display:flex;justify-content:center;gap:20px;list-style:none"><li>$&</li><li><a href="/v" style="color:#fff">Velvet more</a></li></ul>',
  );
  const source = content().replace('Call Ada</a>', 'Call Ada</a> <a class="btn wide" href="/quote">Get a quote</a>');
  const { page } = await result(
    workshop,
    source,
    layout([pair.replace('"hero"', '"hero" style="padding:200px 0"'), cards]),
  );
  const [call, quote] = await boxesOf(page.locator('.hero a'));
  expect(Math.abs(call.y + call.height / 2 - quote.y - quote.height / 2)).toBeLessThan(16);
  expect((call.left + quote.right) / 2).toBeCloseTo(page.viewportSize().width / 2, -2);
});

test('a layout that is nothing but paragraphs takes any content', async ({ workshop }) => {
  const bare = page('', '<p>Velvet orbit began in a velvet shed with a very small orbit.</p>'.repeat(2));
  const { html, report } = await workshop.retarget(content(services(3)), bare);
  expect(html).not.toMatch(/velvet/i);
  expect(report.kept.words).toBe(report.kept.ofWords);
});
