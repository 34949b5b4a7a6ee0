import { expect, page, test } from './fixture';

const LONG = 'We bake sourdough, rye and seeded loaves before dawn, and deliver them by bicycle all over town. '.repeat(
  3,
);
const MAIN = 'main{max-width:900px;margin:auto;padding:24px}';
const draftOf = (css, body) => page(MAIN + css, `<main data-bs-section="main" data-bs-region="7">${body}</main>`);
const spillOf = (visitor) =>
  visitor.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('a sound page is left alone and called fine', async ({ workshop }) => {
  const { html, report } = await workshop.finish(draftOf('', `<h1>Bread</h1><p>${LONG}</p>`));
  expect(report).toMatchObject({ verdict: 'fine', repaired: [], stillWrong: [], borrowed: [] });
  expect(html).not.toContain('data-fix');
});

const CASES = [
  ['clipped', 'desktop', 'Let the box grow', 'div{width:280px;height:40px;overflow:hidden}', `<div>${LONG}</div>`],
  [
    'clipped',
    'desktop',
    'Let the text wrap',
    'p{white-space:nowrap;overflow:hidden;text-overflow:ellipsis}',
    `<p>${LONG}</p>`,
  ],
  ['overlapping', 'desktop', 'Let the box grow', 'p{width:280px;height:20px;margin:0}', `<p>${LONG}</p><p>${LONG}</p>`],
  [
    'covered',
    'desktop',
    'Moved a panel off the section above it',
    'div{position:relative;margin-top:-90px;height:200px;background:#fff}',
    `<p>${LONG}</p><div></div>`,
  ],
  [
    'covered',
    'desktop',
    'Raised the text above a tint',
    "main{position:relative;color:#fff}main::before{content:'';position:absolute;inset:0;background:#222}",
    `<p>${LONG}</p>`,
  ],
  [
    'squeezed',
    'phone',
    'Set the headline smaller',
    'h1{font-size:60px}',
    '<h1>Fresh bread from our oven comes to your door each day</h1>',
  ],
  ['unreachable', 'desktop', 'Showed hidden content', 'p{opacity:0}', `<h1>Bread</h1><p>${LONG}</p>`],
  [
    'unreachable',
    'phone',
    'Showed hidden content',
    '@media (max-width:600px){p{display:none}}',
    `<h1>Bread</h1><p>${LONG}</p>`,
  ],
  ['spilling', 'phone', 'Kept the box within the page', 'div{width:700px}', `<div>${LONG}</div>`],
  [
    'spilling',
    'phone',
    'Let the table or code scroll',
    '',
    `<table><tr>${'<th>Wednesday</th>'.repeat(8)}</tr></table>`,
  ],
  ['spilling', 'phone', 'Stepped the type size down', 'h1{font-size:72px}', '<h1>Confectioners</h1>'],
  [
    'squeezed',
    'phone',
    'Stacked the columns',
    'div{display:grid;grid-template-columns:repeat(3,1fr)}',
    `<div>${`<p>${LONG}</p>`.repeat(3)}</div>`,
  ],
  ['unreadable', 'desktop', 'Took a colour that can be read', 'p{background:#181818}', `<h1>Bread</h1><p>${LONG}</p>`],
] as const;

for (const [kind, device, repair, css, body] of CASES) {
  test(`${kind} on a ${device}: ${repair}`, async ({ workshop }) => {
    const { html, report } = await workshop.finish(draftOf(css, body), { layout: draftOf('', '<p>Short</p>') });
    expect(report.repaired).toContainEqual(expect.objectContaining({ kind, device, repair, region: 7 }));
    expect(report.stillWrong).toEqual([]);
    expect(await spillOf(await workshop.visit(html, 390))).toBe(0);
  });
}

test('a box grows before its type shrinks', async ({ workshop }) => {
  const { html } = await workshop.finish(draftOf('h1{font-size:32px;height:44px;overflow:hidden}', `<h1>${LONG}</h1>`));
  const heading = (await workshop.visit(html)).locator('h1');
  await expect(heading).toHaveCSS('font-size', '32px');
  expect(await heading.evaluate((h1) => h1.scrollHeight - h1.clientHeight)).toBe(0);
});

test('text is moved clear of a fixed bar', async ({ workshop }) => {
  const bar =
    '<header data-bs-section="header" style="position:fixed;inset:0 0 auto;height:120px;background:#ddd"></header>';
  const { html, report } = await workshop.finish(
    page(MAIN, `${bar}<main data-bs-section="main"><h1>Bread</h1></main>`),
  );
  expect(report.stillWrong).toEqual([]);
  expect((await (await workshop.visit(html)).locator('h1').boundingBox())!.y).toBeGreaterThanOrEqual(120);
});

test('text at the edge is brought inside the layout’s margins', async ({ workshop }) => {
  const draft = page('', `<section data-bs-section="main"><p>${LONG}</p></section>`);
  const { html } = await workshop.finish(draft, { layout: draftOf('', `<p>${LONG}</p>`) });
  expect((await (await workshop.visit(html)).locator('p').boundingBox())!.x).toBeCloseTo(190, -1);
  expect((await (await workshop.visit(html, 390)).locator('p').boundingBox())!.x).toBe(16);
});

test('a bright photo is tinted, so that white words stay white; a stretched one is fitted', async ({ workshop }) => {
  const photo = await workshop.photo(400, 200, 230);
  const hero = `<div data-bs-picture style="background:url(${photo}) center/cover;color:#fff;padding:60px">Fresh daily</div>`;
  const { html, report } = await workshop.finish(draftOf('', `${hero}<img src="${photo}" width="200" height="200">`));
  expect(report.stillWrong).toEqual([]);
  const visitor = await workshop.visit(html);
  await expect(visitor.getByText('Fresh daily')).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(visitor.getByText('Fresh daily')).toHaveCSS('box-shadow', /inset/);
  await expect(visitor.locator('img')).toHaveCSS('object-fit', 'contain');
});

test('white words on an overlay or on a sibling picture are not mistaken for white on white', async ({ workshop }) => {
  const photo = await workshop.photo(400, 200, 20);
  const css =
    'div{position:relative;padding:40px;color:#fff}p{position:relative}img,.a::before{content:"";position:absolute;inset:0;width:100%;height:100%;object-fit:cover}.a::before{background:#123}';
  const { report } = await workshop.finish(
    draftOf(css, `<div class="a"><p>Over a tint</p></div><div><img src="${photo}"><p>Over a photo</p></div>`),
  );
  expect(report).toMatchObject({ repaired: [], stillWrong: [] });
});

test('what cannot be mended is reported, and the repairs that failed leave no trace', async ({ workshop }) => {
  const stuck = 'height:20px!important;overflow:hidden!important;width:200px!important';
  const { html, report } = await workshop.finish(draftOf('', `<p style="${stuck}">${LONG}</p>`));
  expect(report.verdict).toBe('needs-attention');
  expect(report.stillWrong).toContainEqual(expect.objectContaining({ kind: 'clipped', device: 'desktop', region: 7 }));
  expect(html).not.toContain('data-fix');
});

test('content that the page lacks is reported as lost', async ({ workshop }) => {
  const content = draftOf('', '<h1>Corner Bakery</h1><p>Closed on Mondays</p>');
  const { report } = await workshop.finish(draftOf('', '<h1>Corner Bakery</h1>'), { content });
  expect(report).toMatchObject({
    verdict: 'needs-attention',
    kept: { words: 2, ofWords: 5 },
    dropped: [{ why: 'lost' }],
  });
});

test('a dark logo on a dark bar gets a light ground', async ({ workshop }) => {
  const logo = await workshop.put(
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="15"/></svg>',
    'svg',
  );
  const { html, report } = await workshop.finish(draftOf('main{background:#111}', `<img data-bs-logo src="${logo}">`));
  expect(report.stillWrong).toEqual([]);
  await expect((await workshop.visit(html)).locator('img')).toHaveCSS('background-color', /255, 255, 255/);
});

test('desktop gutters are narrowed on a phone', async ({ workshop }) => {
  const { html } = await workshop.finish(draftOf('div{padding:0 70px}', `<div><p>${LONG}</p></div>`));
  expect((await (await workshop.visit(html, 390)).locator('p').boundingBox())!.width).toBeGreaterThan(290);
});
