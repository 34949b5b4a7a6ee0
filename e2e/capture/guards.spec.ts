import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, picture, test, textOf } from './fixtures';

const tryReading = (addresses) => `<script>for (const address of ${JSON.stringify(addresses)})
  fetch(address).then((r) => (r.ok ? r.text() : Promise.reject())).then((text) => text, () => 'no').then((text) => document.body.append(text))</script>`;

test("a local page reads only web files in its own site's folder", async ({ write, capture, folder }) => {
  const outside = (name) => pathToFileURL(join(folder, name)).href;
  const addresses = [
    '../secret.json',
    '/..%2Fsecret.json',
    outside('secret.json'),
    'link.json',
    '.env.json',
    'notes.txt',
  ];
  const path = await write({
    'site/index.html': `<body><img src=../secret.svg><img src="${outside('secret.svg')}"><img src=data.json>
      <iframe src="${outside('secret.json')}"></iframe>${tryReading([...addresses, 'data.json'])}`,
    'site/data.json': 'mine',
    'site/.env.json': 'leak',
    'site/notes.txt': 'leak',
    'secret.json': 'leak',
    'secret.svg': picture('red'),
  });
  await symlink(join(folder, 'secret.json'), join(folder, 'site/link.json'));
  const snapshot = await capture(path);
  expect(textOf(snapshot).replace(/\s/g, '').replaceAll('no', '')).toBe('mine');
  expect(snapshot.assets.filter((asset) => !asset.endsWith('.png'))).toEqual([]);
  expect(snapshot.html).not.toContain(folder);
});

test('a web page reads no local file', async ({ write, serve, captureSite, failureOf }) => {
  const file = pathToFileURL(await write({ 'secret.svg': picture('red') })).href;
  const redirect = (_request, response) => response.writeHead(302, { location: file }).end();
  const snapshot = await captureSite(
    `<body style="background:url(${file})"><img src="${file}"><img src=/redirect>${tryReading([file])}
    <script>setTimeout(() => (location = "${file}"), 100)</script>`,
    { '/redirect': redirect },
  );
  expect([textOf(snapshot), snapshot.assets]).toEqual(['no', []]);
  expect((await failureOf((await serve({ '/': redirect })).url)).code).toBe('capture.unreachable');
});

test('a local page uses a server, but is not redirected by it into a file', async ({ write, serve, capture }) => {
  const file = pathToFileURL(await write({ 'secret.json': 'leak' })).href;
  const to = (location) => (_request, response) =>
    response.writeHead(302, { location, 'access-control-allow-origin': '*' }).end();
  const { url } = await serve({ '/file': to(file), '/moved': to('/logo.svg'), '/logo.svg': picture('red') });
  const snapshot = await capture(
    await write({ 'site/index.html': `<body><img src=${url}/moved>${tryReading([`${url}/file`])}` }),
  );
  expect([textOf(snapshot), snapshot.assets.length, snapshot.warnings]).toEqual(['no', 1, []]);
});

test('a page gets no Node, permission, pop-up, dialog or download', async ({ serve, capture }) => {
  const { url, requests } = await serve({
    '/': `<body><a id=save href=/file.zip download></a><script>(async () => {
      alert('x');
      print();
      save.click();
      onbeforeunload = () => 'stay';
      const { state } = await navigator.permissions.query({ name: 'geolocation' });
      const asked = await Notification.requestPermission();
      document.body.append([typeof require, typeof process, typeof inpage, confirm('x'), open('/pop-up'), state, asked].map(String));
    })()</script><script src=/slow.js></script>`,
    '/slow.js': (_request, response) => setTimeout(() => response.end(), 300),
  });
  expect(textOf(await capture(url))).toBe('undefined,undefined,undefined,false,null,denied,denied');
  expect(requests).not.toContain('/pop-up');
});

test('a capture sees nothing of those before it', async ({ serve, capture }) => {
  let visits = 0;
  const { url } = await serve({
    '/': `<script src=/cached.js></script><script>
      document.write([document.cookie, localStorage.length, sessionStorage.length, name].join('|'));
      document.cookie = localStorage.seen = sessionStorage.seen = name = 'seen=1';
    </script>`,
    '/cached.js': (_request, response) =>
      response.writeHead(200, { 'cache-control': 'max-age=999' }).end(`document.write(${++visits}, ':')`),
  });
  for (const visit of [1, 2, 3, 4]) expect(textOf(await capture(url))).toBe(`${visit}:|0|0|`);
});
