import { expect, test } from '../finish/fixture';
import { boxesOf, content, layout, LAYOUT_PARTS, picture, result, services } from './pages';

const { hero, cards, story } = LAYOUT_PARTS;
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const styled = (css, parts) => layout(parts).replace('</style>', `${css}</style>`);
const withFooter = (html, footer) =>
  html.replace(/<footer.*<\/footer>/, `<footer style="padding:30px">${footer}</footer>`);
const columns = (name, head) =>
  `<div style="display:flex;gap:60px">${repeated(3, (at) => `<div style="flex:1">${head(at)}<ul>${repeated(3, (line) => `<li><a href="https://${name}.example/${at}${line}">${name} link ${at}${line}</a></li>`)}</ul></div>`)}</div>`;

test("plans go into the layout's, though it stresses one and has the price last", async ({ workshop }) => {
  const perks = (name) => `<ul>${repeated(3, (at) => `<li>${name} perk ${at}</li>`)}</ul>`;
  const plan = (at) =>
    `<div class="plan ${at === 1 ? 'best' : ''}"><h3>Velvet plan ${at}</h3>${perks('Velvet')}<p class="sum">$${at}9</p><a class="cta" href="/v">Velvet buy</a></div>`;
  const offer = (at) =>
    `<div style="flex:1"><h3>Cover ${at}</h3><p style="font-size:30px">£${at}5</p>${perks('Ada')}<a class="btn" href="/a${at}">Choose</a></div>`;
  const { page } = await result(
    workshop,
    content(`<section><div style="display:flex">${repeated(3, offer)}</div></section>`),
    styled(
      '.plan{background:#fff;padding:24px}.sum{font-size:28px}.best{font-size:18px}.best h3,.best .sum{font-size:34px}.rule{height:3px;width:80px;background:red}',
      [
        hero,
        `<section class="band"><div class="wrap"><h2>Velvet prices</h2><div class="rule"></div><div class="cards">${repeated(3, plan)}</div></div></section>`,
      ],
    ),
  );
  await expect(page.locator('.plan .sum')).toHaveText(['£05', '£15', '£25']);
  await expect(page.locator('.rule')).toHaveCount(0);
});

test("a footer that the kit sets keeps the layout's copyright line and column heads", async ({ workshop }) => {
  const own = `<h2>Velvet</h2>${columns('Velvet', (at) => `<p style="font-size:13px;text-transform:uppercase">Velvet ${at}</p>`)}<div class="print">© 2020 Velvet Orbit</div>`;
  const extras = repeated(
    8,
    (at) => `<div style="font-size:${11 + at}px;margin:12px">Depot ${at} is open all week</div>`,
  );
  const { page } = await result(
    workshop,
    withFooter(
      content(services(3)),
      `${columns('Ada', (at) => `<h4>Trade ${at}</h4>`)}${extras}<div>© 1998 Ada Plumbing</div>`,
    ),
    withFooter(layout(), own),
  );
  await expect(page.locator('footer .print')).toHaveText('© 1998 Ada Plumbing');
  await expect(page.getByText('Trade 1')).toHaveCSS('font-size', '13px');
});

test('fields with no form element around them are one form', async ({ workshop }) => {
  const fields = repeated(
    3,
    (at) => `<div><label style="display:block">Question ${at}</label><input name="q${at}" style="width:400px"></div>`,
  );
  const { page } = await result(
    workshop,
    content(`<section><h2>Ask us</h2>${fields}<div><button class="btn">Send it</button></div></section>`),
  );
  await expect(page.locator('form')).toHaveCount(1);
  await expect(page.locator('form input')).toHaveCount(3);
  await expect(page.locator('form button')).toHaveText('Send it');
});

test('a button shows against both ends of a gradient', async ({ workshop }) => {
  const band =
    '<section class="fade"><div class="wrap"><h2>Velvet call</h2><p>Velvet words on a velvet fade.</p></div></section>';
  const { page } = await result(
    workshop,
    content(
      '<section><h2>Burst pipe?</h2><p>Ring before the floor floods.</p><a class="btn" href="tel:1">Ring now</a></section>',
    ),
    styled('.cta{background:#23e;color:#fff}.fade{background:linear-gradient(90deg,#23e,#c1d);color:#fff}', [
      hero,
      band,
    ]),
  );
  await expect(page.locator('.fade').getByText('Ring now')).not.toHaveCSS('background-color', 'rgb(34, 51, 238)');
});

test('a hero that loses its picture keeps most of its height', async ({ workshop }) => {
  const beside = `<section class="hero" style="padding:0"><div class="wrap" style="display:flex;align-items:center"><div style="width:50%"><h1>Velvet orbit</h1><p>Velvet things for orbital people.</p></div><div style="width:50%"><img src="${picture(500, 600, 10)}" width="500" height="600"></div></div></section>`;
  const { page } = await result(workshop, content(services(3)), layout([beside, cards]));
  expect((await boxesOf(page.locator('.hero')))[0].height).toBeGreaterThan(380);
});

test('several paragraphs widen the narrow line under a title', async ({ workshop }) => {
  const text = repeated(2, () => `<p>${'We look at the leak and tell you what it costs to mend. '.repeat(3)}</p>`);
  const { page } = await result(
    workshop,
    content(services(3).replace('</h2>', `</h2>${text}`)),
    layout([
      hero,
      cards.replace(
        '<h2>Velvet features</h2>',
        '<div style="max-width:560px"><h2>Velvet features</h2><p>Velvet words that stand under the title of the velvet cards, and tell what each of them is for.</p></div>',
      ),
    ]),
  );
  expect((await boxesOf(page.getByText('We look at the leak')))[0].width).toBeGreaterThan(700);
});

test('only the first item of a stack goes without space above it', async ({ workshop }) => {
  const entry = (name, at, style = '') =>
    `<div class="entry" style="${style}"><h3>${name} step ${at}</h3><p>${name} words that tell of step ${at} in full.</p></div>`;
  const { page } = await result(
    workshop,
    content(`<section><h2>Our steps</h2><div>${repeated(5, (at) => entry('Ada', at))}</div></section>`),
    layout([
      hero,
      `<section><div class="wrap"><h2>Velvet steps</h2><div>${repeated(3, (at) => entry('Velvet', at, at ? 'margin-top:50px' : ''))}</div></div></section>`,
    ]),
  );
  const margins = await page.locator('.entry').evaluateAll((all) => all.map(({ style }) => style.marginTop));
  expect(margins).toEqual(['', '50px', '50px', '50px', '50px']);
});

test("a picture that is added to a hero lies above the photo's tint", async ({ workshop }) => {
  const drawing = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><circle cx="150" cy="150" r="140" fill="red"/></svg>')}`;
  const css = `.hero{position:relative;background:url("${picture(1400, 700, 90)}") center/cover}.hero::before{content:"";position:absolute;inset:0;z-index:1;background:#306c}.hero h1,.hero p,.hero a{position:relative;z-index:2}`;
  const { page } = await result(
    workshop,
    content(services(3)).replace('Call Ada</a>', `Call Ada</a><div><img src="${drawing}" alt="Valve"></div>`),
    styled(css, [hero, cards]),
  );
  const isOnTop = await page.getByAltText('Valve').evaluate((image) => {
    const { x, y, width, height } = image.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === image;
  });
  expect(isOnTop).toBe(true);
});

test("a post's excerpt follows its title where the layout has the date above", async ({ workshop }) => {
  const posts = (make) =>
    `<section><div class="wrap">${repeated(3, (at) => `<article style="padding:30px 0">${make(at)}</article>`)}</div></section>`;
  const { page } = await result(
    workshop,
    content(
      posts(
        (at) =>
          `<h2><a href="/${at}">Pipe story ${at}</a></h2><div><time>2024-05-1${at}</time></div><p>The long tale of pipe ${at}, and of how it came to be mended at last.</p>`,
      ),
    ),
    layout([
      hero,
      posts((at) => `<div><time>2020-01-1${at}</time></div><h2><a href="/v${at}">Velvet post ${at}</a></h2>`),
    ]),
  );
  await expect(page.locator('article').first()).toHaveText(/2024-05-10\s*Pipe story 0\s*The long tale/);
});

test('a label that outgrows its card on a phone wraps inside it', async ({ workshop }) => {
  const css =
    '.hero .wrap{background:#103;margin:0 40px}.lede{width:max-content;background:#528;padding:4px 12px;font-size:13px}';
  const { page } = await result(workshop, content(services(3)), styled(css, [hero, story]));
  await page.setViewportSize({ width: 390, height: 800 });
  const [card, label] = await boxesOf(page.locator('.hero .wrap,.lede'));
  expect(label.right).toBeLessThanOrEqual(card.right);
});

test('what goes below a slide does not become a slide of no width', async ({ workshop }) => {
  const slide = (at) =>
    `<div class="slide" style="position:relative;min-width:100%;height:400px;background:#fde"><div style="position:absolute;top:60px;left:60px;width:400px"><h2 style="font-size:44px">Velvet offer ${at}</h2><p>Velvet terms for offer ${at}.</p></div></div>`;
  const { page } = await result(
    workshop,
    content(services(3)).replace(
      'Call Ada</a>',
      `Call Ada</a><div><img src="${picture(300, 400, 40)}" alt="Van"></div>`,
    ),
    layout([`<div style="display:flex;overflow-x:auto">${repeated(3, slide)}</div>`, cards]),
  );
  expect((await boxesOf(page.getByAltText('Van')))[0].width).toBeGreaterThan(200);
});

test('a logo shows on a phone, though it took the place of words that the layout hides there', async ({ workshop }) => {
  const named = layout()
    .replace('Velvet Orbit</a>', '<b>V</b> <span>Velvet Orbit Works</span></a>')
    .replace('</style>', '@media(max-width:600px){.logo span{display:none}}</style>');
  const logo = `<img src="${picture(240, 60, 0)}" width="120" alt="Ada">`;
  const bare = content(services(3))
    .replace('<b>Ada Plumbing</b>', logo)
    .replace(/<nav>.*<\/nav>/, '');
  const { page } = await result(workshop, bare, named);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.getByAltText('Ada').locator('visible=true')).toHaveCount(1);
});
