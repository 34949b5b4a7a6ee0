import { expect, page, test } from './fixture';

const PAD = 'body{padding:32px}';

test('no script, handler or script link survives, and text that reads like one does', async ({ workshop }) => {
  const body = `<h1 onclick="go()">&lt;script&gt; and &lt;/style&gt;</h1><!-- Acme --><script>go()</script>
    <a href=" java&#9;script:go()">One</a><iframe srcdoc="<p>go()"></iframe><form action="javascript:go()" onsubmit="go()"><input name="attributes"><input name="childNodes"></form>`;
  const { html } = await workshop.finish(page(PAD, body), { layout: page(PAD, 'Plain') });
  expect(html).not.toMatch(/go\(\)|<script|Acme/);
  expect(html).toContain('name="attributes"');
  await expect((await workshop.visit(html)).locator('h1')).toHaveText('<script> and </style>');
});

test('the CSS loses the layout’s words and the rules that can never apply', async ({ workshop }) => {
  const sheet = await workshop.put(
    `/* Acme theme */ h1::after{content:"Acme Inc"} h1::before{content:"\\201C"} a:hover,.gone{color:#a00}
     @media (max-width:500px){.gone{color:red} h1{margin:1px}} @keyframes unused{to{opacity:0}}
     body{background:url(https://acme.example/pixel.gif)} /*# sourceMappingURL=acme.map */`,
    'css',
  );
  const draft = page(PAD, '<h1>Bread</h1><a href="#">Top</a>').replace(
    '</head>',
    `<link rel="stylesheet" href="${sheet}"></head>`,
  );
  const { html } = await workshop.finish(draft);
  expect(html).not.toMatch(/acme|gone|unused/i);
  for (const kept of ['a:hover{', 'h1{margin:1px', '\\201C']) expect(html).toContain(kept);
});

test('copies get ids of their own and keep their look', async ({ workshop }) => {
  const { html } = await workshop.finish(
    page(`${PAD}#band p{color:#005500}`, '<div id="band"><p>Rye</p></div>'.repeat(2)),
  );
  await expect((await workshop.visit(html)).locator('#band-2 p')).toHaveCSS('color', 'rgb(0, 85, 0)');
});

test('borrowed pictures are listed, and one switch replaces the photos alone', async ({ workshop }) => {
  const [theirs, ours, unused] = [
    await workshop.photo(400, 200, 40),
    await workshop.photo(300, 200, 90),
    await workshop.photo(300, 200, 140),
  ];
  const ornament = await workshop.put('<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>', 'svg');
  const css = `${PAD}div{background:url(${theirs});color:#fff}.gone{background:url(${unused})}`;
  const draft = page(css, `<div>Bread</div><img data-bs-picture src="${ours}"><img src="${ornament}">`);
  const content = `<img src="${ours}">`;
  const artwork = { kind: 'artwork', asset: ornament };
  expect((await workshop.finish(draft, { content })).report.borrowed).toEqual([
    { kind: 'photo', asset: theirs },
    artwork,
  ]);

  const { html, report } = await workshop.finish(draft, { content, settings: { placeholders: true } });
  expect(report).toMatchObject({ borrowed: [artwork], repaired: [], stillWrong: [] });
  expect(html).not.toContain(theirs);
  expect(html).toContain(ours);
});

test('the brand’s colour and type replace the layout’s, with contrast held', async ({ workshop }) => {
  const body = '<h1>Bread</h1><p>Baked before dawn, every day</p><a href="#">Order</a><code>rye()</code>';
  const draft = page(`${PAD}:root{--accent:13,60,200}a{background:rgb(var(--accent));color:#fff;padding:12px}`, body);
  const content = page('body{font-family:Verdana}h1{font-family:Georgia}a{background:#ffd400;padding:12px}', body);
  const { html, report } = await workshop.finish(draft, {
    content,
    settings: { brand: { colors: true, fonts: true } },
  });
  const visitor = await workshop.visit(html);
  await expect(visitor.locator('a')).toHaveCSS('background-color', 'rgb(255, 212, 0)');
  await expect(visitor.locator('a')).toHaveCSS('color', 'rgb(34, 34, 34)');
  await expect(visitor.locator('h1')).toHaveCSS('font-family', 'Georgia');
  await expect(visitor.locator('p')).toHaveCSS('font-family', 'Verdana');
  await expect(visitor.locator('code')).toHaveCSS('font-family', 'monospace');
  expect(report.stillWrong).toEqual([]);
});
