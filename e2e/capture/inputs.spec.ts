import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { GREEN, byId, expect, picture, styleOfText, test, textOf } from './fixtures';

test('follows every kind of redirect from a bare address', async ({ serve, capture }) => {
  const { url } = await serve({
    '/': (_request, response) => response.writeHead(302, { location: '/refresh' }).end(),
    '/refresh': '<meta http-equiv=refresh content="3; url=/script">Moved',
    '/script': 'Wait<script>setTimeout(() => (location = "/end"), 700)</script>',
    '/end': 'Arrived',
  });
  const snapshot = await capture(`  ${url.replace('http://', '')} \n`);
  expect([textOf(snapshot), snapshot.url]).toEqual(['Arrived', `${url}/end`]);
});

test('gives the same page however its file was saved', async ({ write, capture }) => {
  const page = (head = '') =>
    `<!doctype html><html><head>${head}<title>Café</title></head><body><p>Crème\nbrûlée</p></body></html>`;
  const files = {
    'plain.html': page('<meta charset=utf-8>'),
    'undeclared.htm': `${page()}\n\n`,
    'a folder #1/é 100%.HTML': `\uFEFF${page().replaceAll('\n', '\r\n')}`,
    'upper.html': page().replace(/<\/?\w+/g, (tag) => tag.toUpperCase()),
    'utf16.html': Buffer.from(`\uFEFF${page()}`, 'utf16le'),
    'latin.html': Buffer.from(page('<meta charset=windows-1252>'), 'latin1'),
    'saved-again-as-ansi.html': Buffer.from(page('<meta charset=utf-8>'), 'latin1'),
    'saved-again-as-utf8.html': page('<meta charset=windows-1252>'),
  };
  for (const [name, data] of Object.entries(files)) {
    expect((await capture(await write({ [name]: data }))).html, name).toBe(
      '<!DOCTYPE html><html><head><meta charset="utf-8"><title>Café</title></head><body><p>Crème\nbrûlée</p></body></html>',
    );
  }
});

test('reads a stylesheet in the encoding of its page', async ({ write, capture }) => {
  const cyrillic = (text) => Buffer.from(text.replace('да', '\xe4\xe0'), 'latin1');
  const snapshot = await capture(
    await write({
      'index.html': cyrillic('<meta charset=windows-1251><link rel=stylesheet href=a.css><p class=да>Text'),
      'a.css': cyrillic('.да { color: green }'),
    }),
  );
  expect(styleOfText(snapshot, 'Text').color).toEqual(GREEN);
});

test('opens what "Save page as" writes, though its script would leave', async ({ write, capture }) => {
  const path = await write({
    'My page.html': `<link rel=stylesheet href="./My page_files/css2"><img id=photo src="./My page_files/photo">
      <p>Saved</p><script src="./My page_files/app.js.download"></script>`,
    'My page_files/css2': 'p { color: green }',
    'My page_files/photo': picture('red'),
    'My page_files/app.js.download': 'location = "https://site.invalid/"; document.write("Ran")',
  });
  const snapshot = await capture(join(dirname(path), 'My page_files'));
  expect(textOf(snapshot)).toBe('Saved Ran');
  expect(styleOfText(snapshot, 'Saved').color).toEqual(GREEN);
  expect(byId(snapshot, 'photo').box.width).toBe(100);
});

test('finds the files of a page deep in its site', async ({ write, capture }) => {
  const path = await write({
    'site/blog/post/index.html': '<link rel=stylesheet href=../../main.css><img id=logo src=/logo.svg><p>Post',
    'site/index.html': 'Home',
    'site/main.css': 'p { color: green }',
    'site/logo.svg': picture('red'),
  });
  const snapshot = await capture(path);
  expect([styleOfText(snapshot, 'Post').color, byId(snapshot, 'logo').box.width]).toEqual([GREEN, 100]);
});

const part = (headers, body) => `--B\n${headers.join('\n')}\n\n${body}\n`;
const ARCHIVE = `MIME-Version: 1.0\nContent-Type: multipart/related;\n\ttype="text/html";\n\tboundary="B"\n\n${[
  part(
    [
      'Content-Type: text/html',
      'Content-Transfer-Encoding: quoted-printable',
      'Content-Location: https://site.invalid/a/',
    ],
    '<meta charset=3Dutf-8><link rel=3Dstylesheet href=3D"cid:css-1@mhtml"><p>Caf=C3=\n=A9</p><img id=3Dp src=3Dp.svg>' +
      '<div><template shadowmode=3D"open">Shadow</template></div><script>document.write("Ran")</script>',
  ),
  part(
    ['Content-Type: text/css', 'Content-Transfer-Encoding: 8bit', 'Content-Location: cid:css-1@mhtml'],
    'p { color: green }',
  ),
  part(
    [
      'Content-Type: image/svg+xml',
      'Content-Transfer-Encoding: base64',
      'Content-Location: https://site.invalid/a/p.svg',
    ],
    btoa(picture('red')),
  ),
].join('')}--B--\n`;

test('unpacks MHTML, with either line ending, and runs none of it', async ({ write, capture, failureOf }) => {
  for (const files of [{ 'page.mhtml': ARCHIVE.replaceAll('\n', '\r\n') }, { 'page.mht': `\uFEFF${ARCHIVE}` }]) {
    const snapshot = await capture(await write(files));
    expect([textOf(snapshot), snapshot.url]).toEqual(['Café Shadow', 'https://site.invalid/a/']);
    expect([styleOfText(snapshot, 'Café').color, byId(snapshot, 'p').box.width]).toEqual([GREEN, 100]);
  }
  expect((await failureOf(await write({ 'cut.mhtml': ARCHIVE.slice(0, 150) }))).code).toBe('capture.unreadable-file');
});

test('by hand: captures what is behind a login, with its pictures', async ({ serve, capture, call }) => {
  const forMembers = (type, body, refusal) => (request, response) =>
    request.headers.cookie
      ? response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body)
      : response.writeHead(403, { 'content-type': 'text/html' }).end(refusal);
  const { url, requests } = await serve({
    '/': forMembers('text/html', 'Members<img id=photo src=photo.svg>', '<a href=/login target=_blank>Log in</a>'),
    '/login': (_request, response) => response.writeHead(302, { 'set-cookie': 'member=1', location: '/' }).end(),
    '/photo.svg': forMembers('image/svg+xml', picture('red')),
  });
  const capturing = capture(url, { byHand: true });
  await expect
    .poll(async () => requests.includes('/photo.svg') || call('click', url, 'a').then(() => false))
    .toBe(true);
  await expect.poll(() => call('click', 'data:', 'a[href$=capture]')).toBe(true);
  const snapshot = await capturing;
  expect([textOf(snapshot), byId(snapshot, 'photo').box.width, snapshot.page.width]).toEqual(['Members', 100, 1280]);
});

test('by hand: Cancel ends it', async ({ serve, failureOf, call }) => {
  const failing = failureOf((await serve({ '/': 'Page' })).url, { byHand: true });
  await expect.poll(() => call('click', 'data:', 'a[href$=cancel]')).toBe(true);
  expect((await failing).code).toBe('capture.cancelled');
});

test('bricolage capture writes one file, and warns of what is missing', async ({ write, cli, folder }) => {
  await write({
    'page.html': '<title>T</title><img src=a.svg><img src=gone.png><script>document.write("Drawn")</script>',
    'a.svg': picture('red'),
  });
  const { code, stdout, stderr } = await cli('capture', 'page.html', '-o', 'out.html', '--json');
  expect([code, stderr, JSON.parse(stdout).title]).toEqual([0, 'warning: gone.png did not load.\n', 'T']);
  const html = await readFile(join(folder, 'out.html'), 'utf8');
  expect(html).toMatch(/src="data:image\/svg\+xml.*Drawn/s);
  expect(html).not.toMatch(/<script|\/assets\//);
});
