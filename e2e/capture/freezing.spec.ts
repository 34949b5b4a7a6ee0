import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support';
import { BLACK, BLUE, GREEN, RED, byId, expect, picture, styleOfText, test, textOf } from './fixtures';

test('keeps rules that scripts insert and adopt, with their shorthands whole', async ({ captureSite }) => {
  const snapshot =
    await captureSite(`<style id=own>:root { --x: blue } i { background: var(--x); background-size: cover }</style>
    <i>own</i><b>inserted</b><u>adopted</u><script>
    own.sheet.insertRule('b { background: var(--x); background-size: cover }', 2);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('u { background: var(--x); background-size: cover }');
    document.adoptedStyleSheets = [sheet];
  </script>`);
  for (const text of ['own', 'inserted', 'adopted']) expect(styleOfText(snapshot, text).backgroundColor).toEqual(BLUE);
});

test('inlines imports with their layers, conditions and own addresses', async ({ captureSite, call }) => {
  const snapshot = await captureSite(
    '<link rel=stylesheet href=css/main.css><link rel="alternate stylesheet" title=x href=css/print.css><p id=p>Text</p>',
    {
      '/css/main.css': '@import "deep/low.css" layer(low); @import url(print.css) print; p { color: green }',
      '/css/deep/low.css':
        '@import "../main.css"; #p { color: red; background: url(../../dot.svg) } .unused { background: url(no.png) }',
      '/css/print.css': 'p { display: none }',
      '/dot.svg': picture('red'),
    },
  );
  const { color, backgroundImage } = styleOfText(snapshot, 'Text');
  expect(color).toEqual(GREEN);
  expect(await call('read', /\/assets\/[^"]+/.exec(backgroundImage)[0])).toBe(picture('red'));
  expect(snapshot.warnings).toEqual([]);
});

test('keeps fonts, and pictures that only a phone shows', async ({ captureSite, call }) => {
  const snapshot = await captureSite(
    `<style>@font-face { font-family: F; src: url(f.eot), url(gone.woff2), url(f.woff2) } p { font-family: F }
    @media (width < 500px) { p { background: url(small.svg) } }</style><p>Text`,
    { '/f.woff2': readFileSync(join(ROOT, 'resources/starters/fonts/inter.woff2')), '/small.svg': picture('red') },
  );
  expect(snapshot.assets.map((path) => path.split('.')[1]).sort()).toEqual(['css', 'svg', 'woff2']);
  expect(
    await call(
      'read',
      snapshot.assets.find((path) => path.endsWith('css')),
    ),
  ).toContain('@media (width < 500px)');
});

test('flattens shadow trees in slot order, each with its own styles', async ({ captureSite }) => {
  const snapshot = await captureSite(`<!doctype html><style>h2 { color: red } :not(:defined) { display: none }
    x-card::part(note) { color: red }</style><h2>Outside</h2>
    <x-card><em slot=b>Second</em><span slot=a>First</span><span slot=none>Unslotted</span></x-card><p>Plain</p><script>
    customElements.define('x-card', class extends HTMLElement { constructor() { super();
      this.attachShadow({ mode: 'closed' }).innerHTML = \`<style>:host { color: green } p, ::slotted(em) { color: blue }</style>
        <h2>Inside</h2><slot name=a>Fallback</slot><slot name=b></slot><p>Own</p><i part=note>Part</i>\`;
    } });
  </script>`);
  expect(textOf(snapshot)).toBe('Outside Inside First Second Own Part Plain');
  const colors = { Outside: RED, Inside: GREEN, First: GREEN, Second: BLUE, Own: BLUE, Part: RED, Plain: BLACK };
  for (const [text, color] of Object.entries(colors)) expect(styleOfText(snapshot, text).color, text).toEqual(color);
});

test("takes in the page's own frames, and a picture of another site's", async ({ captureSite, serve, call }) => {
  const other = await serve({ '/': '<body style="background:blue">' });
  const embed = other.url.replace('127.0.0.1', 'localhost');
  const snapshot = await captureSite(
    `<style>body { color: red }</style><p>Outer</p><iframe src=inner.html></iframe><iframe srcdoc="<p>Written"></iframe>
    <div style="height:1500px"></div><iframe id=embed src="${embed}"></iframe>`,
    { '/inner.html': '<style>body > p { color: green }</style><p>Inner' },
  );
  expect(['Outer', 'Inner', 'Written'].map((text) => styleOfText(snapshot, text).color)).toEqual([RED, GREEN, BLACK]);
  const { attributes, box } = byId(snapshot, 'embed');
  expect(attributes.src).toBe(`${embed}/`);
  const requests = other.requests.length;
  expect(await call('pixel', snapshot.html, box.x + 50, box.y + 50)).toEqual([0, 0, 255]);
  expect(other.requests).toHaveLength(requests);
});

test('lays a frameset out as one page', async ({ captureSite }) => {
  const snapshot = await captureSite('<frameset cols="200,*"><frame src=a.html><frame src=b.html></frameset>', {
    '/a.html': 'Menu',
    '/b.html': '<p id=main>Main',
  });
  expect(textOf(snapshot)).toBe('Menu Main');
  expect(byId(snapshot, 'main').box.x).toBeGreaterThan(200);
});

test('turns canvases into pictures, and gives a video the frame that it shows', async ({
  captureSite,
  serve,
  call,
}) => {
  const other = await serve({ '/red.svg': picture('red') });
  const snapshot = await captureSite(`<style>canvas { width: 80px; height: 60px; display: block }</style>
    <canvas id=drawn></canvas><canvas id=tainted width=100 height=100></canvas><video id=film muted autoplay></video>
    <img src="${other.url}/red.svg" hidden onload="tainted.getContext('2d').drawImage(this, 0, 0)"><script>
    film.srcObject = drawn.captureStream();
    Object.assign(drawn.getContext('2d'), { fillStyle: 'blue' }).fillRect(0, 0, 300, 150);
  </script>`);
  for (const [id, color] of Object.entries({ drawn: [0, 0, 255], tainted: [255, 0, 0] })) {
    const { tag, box } = byId(snapshot, id);
    expect([tag, box.width, box.height]).toEqual(['img', 80, 60]);
    expect(await call('pixel', snapshot.html, box.x + 40, box.y + 30)).toEqual(color);
  }
  expect(byId(snapshot, 'film').attributes.poster).toMatch(/^\/assets\/.*jpg$/);
});

test('keeps the chosen source of a responsive picture, at its size', async ({ captureSite, call }) => {
  const snapshot = await captureSite(
    '<picture><source media="(width > 900px)" srcset="wide,2.svg 2x"><img id=hero src=tiny.svg></picture>',
    { '/wide,2.svg': picture('red', 400), '/tiny.svg': picture('blue', 2) },
  );
  const { attributes, box } = byId(snapshot, 'hero');
  expect(await call('read', attributes.src)).toBe(picture('red', 400));
  expect(box.width).toBe(200);
  expect(snapshot.html).not.toContain('srcset');
});

test('inlines symbols from a sprite file, with what they refer to', async ({ captureSite, call }) => {
  const snapshot = await captureSite('Icon<svg id=icon width=50 height=50><use href="sprite.svg#box"/></svg>', {
    '/sprite.svg': `<svg xmlns="http://www.w3.org/2000/svg"><linearGradient id="paint"><stop stop-color="red"/></linearGradient>
      <symbol id="box" viewBox="0 0 1 1"><rect width="1" height="1" fill="url(#paint)"/></symbol><symbol id="spare"/></svg>`,
  });
  const { box } = byId(snapshot, 'icon');
  expect(await call('pixel', snapshot.html, box.x + 25, box.y + 25)).toEqual([255, 0, 0]);
  expect(snapshot.html).not.toContain('spare');
});

test('keeps a DOM that the parser would not have built', async ({ captureSite }) => {
  const snapshot = await captureSite(`<style>p { color: green }</style><p id=outer></p><pre>\n\ncode</pre><script>
    outer.append(Object.assign(document.createElement('div'), { id: 'inner', textContent: 'Block' }))</script>`);
  expect(byId(snapshot, 'inner').parent).toBe(byId(snapshot, 'outer').id);
  expect(styleOfText(snapshot, 'Block').color).toEqual(GREEN);
  expect(snapshot.page.nodes.some((node) => node.text === '\ncode')).toBe(true);
});

test('writes form values down, but no password or token', async ({ captureSite }) => {
  const { html } = await captureSite(`<input id=a><input id=b type=checkbox><input type=password value=secret>
    <input type=hidden value=secret><select id=c><option>One<option>Two</select><textarea id=d></textarea>
    <script>a.value = 'typed'; b.checked = true; c.value = 'Two'; d.value = 'a <note>'</script>`);
  for (const part of ['value="typed"', 'checked=""', 'selected="">Two', 'a &lt;note&gt;']) expect(html).toContain(part);
  expect(html).not.toContain('secret');
});

test('leaves nothing that runs or fetches', async ({ captureSite }) => {
  const { html } = await captureSite(`<base href=/><link rel=preload href=x.js as=script><!-- note -->
    <body onload="1"><a href=" java\nscript:go()" ping=/p onclick="go()">Link</a><template><p>Later</p></template>
    <svg><script>1</script><a xlink:href="javascript:go()"><set attributeName="href" to="javascript:go()"/></a></svg>
    <form action="javascript:go()"></form><xmp><script>shown as text</script></xmp><iframe src="javascript:''"></iframe>`);
  expect(html).not.toMatch(/<script|javascript|onload|onclick|ping|preload|<base|<!--|template/);
});

test('makes links absolute on the web, and leaves them relative on disk', async ({ serve, capture, write, folder }) => {
  const html = '<a href="index.html#team">1</a><a href="about/us.html">2</a><a href="mailto:a@b.example">3</a>';
  const linksOf = ({ page }) => page.nodes.filter(({ tag }) => tag === 'a').map(({ attributes }) => attributes.href);
  const { url } = await serve({ '/index.html': html });
  const online = await capture(`${url.replace('//', '//user:secret@')}/index.html`);
  expect(linksOf(online)).toEqual(['#team', `${url}/about/us.html`, 'mailto:a@b.example']);
  const saved = await capture(
    await write({ 'index.html': `${html}<script>for (const a of document.links) a.href += ''</script>` }),
  );
  expect(linksOf(saved)).toEqual(['#team', 'about/us.html', 'mailto:a@b.example']);
  expect(saved.html).not.toContain(folder);
});

test('keeps the direction and the rendering mode', async ({ captureSite }) => {
  const quirks = await captureSite('<html dir=rtl lang=ar><title>عنوان</title>مرحبا');
  expect(quirks.page.direction).toBe('rtl');
  expect(quirks.metadata).toMatchObject({ title: 'عنوان', lang: 'ar' });
  expect(quirks.html).toMatch(/^<html/);
  expect((await captureSite('<!doctype html>Text')).html).toMatch(/^<!DOCTYPE html><html/);
});

test('copes with a strict policy, and with fields named like DOM properties', async ({ serve, capture }) => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const { url } = await serve({
    '/': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy }).end(
        `<div class=cookie-banner>We use cookies <button>Fine</button></div><svg><use href=s.svg#a /></svg>
        <form><p>Book</p><input name=children><input name=style><input name=id><input name=action></form>`,
      ),
    '/s.svg': '<svg xmlns="http://www.w3.org/2000/svg"><circle id="a" r="5"/></svg>',
  });
  const snapshot = await capture(url);
  expect(textOf(snapshot)).toBe('Book');
  expect(snapshot.html).toContain('<circle');
});
