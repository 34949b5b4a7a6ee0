import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, page, test } from './fixture';

async function samplePage(workshop) {
  const [band, loaf] = [await workshop.photo(300, 200, 40), await workshop.photo(200, 100, 160)];
  const css = `.a{background:url(${band})}.b{background:#000 url("${band}") center/cover}`;
  const body = `<div class="a" data-bs-region="3">data-bs-region="3" ${band}</div><div class="b">Rye</div><img alt="Crème loaf" src="${loaf}">`;
  return { band, html: page(css, body) };
}

test('one file holds each picture once, no marks, and the text as it was', async ({ workshop }) => {
  const { html, band } = await samplePage(workshop);
  const path = await workshop.export(html, 'one.html');
  expect((await readFile(path, 'utf8')).match(/base64,/g)).toHaveLength(2);
  const visitor = await workshop.visit(path);
  await expect(visitor.locator('.b')).toHaveCSS('background-image', /^url\("data:image\/png/);
  await expect(visitor.locator('.a')).toHaveText(`data-bs-region="3" ${band}`);
  await expect(visitor.locator('[data-bs-region]')).toHaveCount(0);
});

test('a folder and a zip hold the same formatted, named files', async ({ workshop }) => {
  const { html } = await workshop.finish((await samplePage(workshop)).html);
  const folder = await workshop.export(html, 'site');
  const zipped = unzipSync(await readFile(await workshop.export(html, 'site.zip')));
  expect(Object.keys(zipped).sort()).toEqual([
    'assets/background.png',
    'assets/creme-loaf.png',
    'index.html',
    'styles.css',
  ]);
  for (const [name, bytes] of Object.entries(zipped))
    expect((await readFile(join(folder, name))).equals(bytes)).toBe(true);
  expect(await readFile(join(folder, 'index.html'), 'utf8')).toMatch(/\n {4}<div class="b".*>Rye<\/div>\n/);
  const visitor = await workshop.visit(join(folder, 'index.html'));
  await expect(visitor.locator('img')).toHaveJSProperty('naturalWidth', 200);
  await expect(visitor.locator('.a')).toHaveCSS('background-image', /assets\/background.png/);
});

test('formatting adds no space between items that touch', async ({ workshop }) => {
  const { html } = await workshop.finish(
    page('li{display:inline-block;width:50%}', '<ul><li>Rye</li><li>Spelt</li></ul>'),
  );
  const visitor = await workshop.visit(join(await workshop.export(html, 'touching'), 'index.html'));
  const [first, second] = await visitor.locator('li').evaluateAll((items) => items.map((item) => item.offsetTop));
  expect(second).toBe(first);
});

test('an earlier export is replaced, and a folder with other work in it is not', async ({ workshop }) => {
  const folder = await workshop.export((await samplePage(workshop)).html, 'again');
  await workshop.export(page('', 'Second'), 'again');
  expect(await readdir(join(folder, 'assets'))).toEqual([]);
  await mkdir(join(folder, 'notes'));
  await writeFile(join(folder, 'notes/brief.txt'), 'Keep me');
  await expect(workshop.export(page('', 'Third'), 'again')).rejects.toThrow('not part of an earlier export');
  expect(await readFile(join(folder, 'index.html'), 'utf8')).toContain('Second');
});

test('a picture shows the whole of a very tall page', async ({ workshop }) => {
  const path = await workshop.export(
    page('', '<div style="height:17000px"></div><div style="height:100px;background:#c03010"></div>'),
    'tall.png',
  );
  expect(await workshop.probe(path, 640, 17050)).toEqual({ width: 1280, height: 17100, color: [192, 48, 16] });
});

const NAVY = 'linear-gradient(#102040,#102040) center/cover no-repeat';
const BEHIND = `position:fixed;inset:0;z-index:-1;background:${NAVY}`;
for (const [kind, css] of Object.entries({
  'the background of the body': `body{background:${NAVY} fixed}`,
  'the background of a tall wrapper': `main{background:${NAVY} fixed}`,
  'the background of a band': `footer{background:${NAVY} fixed}`,
  'an element': `aside{${BEHIND}}`,
  'a pseudo-element': `body::before{content:"";${BEHIND}}`,
})) {
  test(`a picture shows a fixed backdrop below the first screen, and each bar once: ${kind}`, async ({ workshop }) => {
    const bars =
      'header,nav{top:0;width:200px;height:60px;background:#c03010}header{position:fixed;right:0}nav{position:sticky}';
    const body =
      '<aside></aside><header>Bar</header><main><nav>Menu</nav><footer style="margin-top:1340px;height:700px"></footer></main>';
    const path = await workshop.export(page(bars + css, body), 'backdrop.png');
    const colorAt = async (x, y) => (await workshop.probe(path, x, y)).color.join();
    const colorsAt = async (y) => [await colorAt(150, y), await colorAt(1200, y)];
    expect(await colorsAt(40)).toEqual(['192,48,16', '192,48,16']);
    expect(await colorsAt(840)).not.toContain('192,48,16');
    for (const y of [1500, 1640, 2099]) expect(await colorsAt(y)).toEqual(['16,32,64', '16,32,64']);
  });
}

test('the same draft gives the same bytes in every form', async ({ workshop }) => {
  const { html: draft } = await samplePage(workshop);
  const [first, second] = [await workshop.finish(draft), await workshop.finish(draft)];
  for (const form of ['html', 'zip', 'png']) {
    const [a, b] = [await workshop.export(first.html, `a.${form}`), await workshop.export(second.html, `b.${form}`)];
    expect((await readFile(a)).equals(await readFile(b))).toBe(true);
  }
});
