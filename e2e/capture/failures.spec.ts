import { once } from 'node:events';
import { truncate } from 'node:fs/promises';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { selfSigned } from './certificate';
import { FILLER, expect, picture, test, textOf } from './fixtures';

const answer = (status, headers, body?) => (_request, response) => response.writeHead(status, headers).end(body);
const HTML = { 'content-type': 'text/html' };

test('names what a server does wrong', async ({ serve, failureOf }) => {
  const cases = {
    '/missing': ['http-4xx', answer(404, HTML, 'Not here')],
    '/missing-and-bare': ['http-4xx', answer(404, {})],
    '/login': ['http-4xx', answer(401, { ...HTML, 'www-authenticate': 'Basic realm="x"' }, 'Who?')],
    '/broken': ['http-5xx', answer(503, HTML, 'Down')],
    '/paper': ['not-a-page', answer(200, { 'content-type': 'application/pdf' }, '%PDF-1.4')],
    '/photo': ['not-a-page', answer(200, { 'content-type': 'image/svg+xml' }, picture('red'))],
    '/download': ['not-a-page', answer(200, { 'content-type': 'application/zip' }, 'PK')],
    '/blank': ['empty', '<title>Nothing</title><div></div>'],
    '/no-content': ['empty', answer(204, {})],
    '/loop': ['redirect-loop', answer(302, { location: '/loop' })],
    '/reloads': ['redirect-loop', 'Again<script>setTimeout(() => location.reload(), 50)</script>'],
    '/dropped': ['unreachable', (request) => request.socket.destroy()],
    '/away': ['offline', answer(302, { location: 'https://site.invalid/' })],
    '/leaves': ['dead-end', '<script>location = "/dropped"</script>'],
  };
  const { url } = await serve(Object.fromEntries(Object.entries(cases).map(([path, [, body]]) => [path, body])));
  for (const [path, [cause]] of Object.entries(cases)) {
    const failure = await failureOf(url + path);
    expect.soft(failure?.code, path).toBe(`capture.${cause}`);
    expect.soft(failure?.actions, path).not.toEqual([]);
  }
});

test('names a missing host, a refusal and a bad certificate', async ({ serve, failureOf }) => {
  expect((await failureOf('site.invalid', { offline: false })).code).toBe('capture.no-such-host');
  const stopped = await serve({});
  stopped.close();
  expect((await failureOf(stopped.url)).code).toBe('capture.refused');
  const secure = createServer(selfSigned(), answer(200, HTML, 'Page')).listen(0, '127.0.0.1');
  await once(secure, 'listening');
  const failure = await failureOf(`https://127.0.0.1:${secure.address().port}`);
  secure.close();
  expect(failure).toMatchObject({ code: 'capture.bad-certificate', message: expect.stringContaining('ERR_CERT') });
});

test('names a file that is no page', async ({ write, failureOf, folder }) => {
  expect((await failureOf(join(folder, 'gone.html'))).code).toBe('capture.no-such-file');
  expect((await failureOf(await write({ 'paper.html': '%PDF-1.4' }))).message).toContain('is a PDF');
  expect((await failureOf(await write({ 'logo.svg': picture('red') }))).message).toContain('is a picture');
  expect((await failureOf(await write({ 'empty.html': '' }))).code).toBe('capture.empty');
});

test('refuses too many elements and too many bytes', async ({ write, serve, failureOf }) => {
  const crowded = await write({ 'crowded.html': `<div hidden>${'<i></i>'.repeat(100_001)}</div>` });
  expect((await failureOf(crowded)).code).toBe('capture.too-many-elements');
  await truncate(await write({ 'huge.png': '' }), 201 * 2 ** 20);
  expect((await failureOf(await write({ 'heavy.html': 'Text<img src=huge.png>' }))).code).toBe('capture.too-heavy');
  const { url } = await serve({
    '/': 'Text<style>@media print { body { background: url(huge.png) } }</style>',
    '/huge.png': (_request, response) =>
      response
        .writeHead(200, { 'content-length': 300 * 2 ** 20, 'content-type': 'image/png' })
        .write(Buffer.alloc(4096)),
  });
  expect((await failureOf(url)).code).toBe('capture.too-heavy');
});

test('cuts an endless feed, and says so', async ({ captureSite }) => {
  const { page, warnings } = await captureSite(`${FILLER}<main id=feed></main><script>
    (onscroll = () => { while (feed.offsetHeight < scrollY + 40000) feed.innerHTML += '<div style="height:900px">Post</div>' })();
  </script>`);
  expect(page.height).toBeGreaterThan(55_000);
  expect(page.height).toBeLessThanOrEqual(60_000);
  expect(warnings).toEqual([expect.stringContaining('60,000 px')]);
});

test('goes on without a script that never arrives', async ({ captureSite }) => {
  const snapshot = await captureSite('<script src=never.js></script>Arrived', { '/never.js': () => {} });
  expect(textOf(snapshot)).toBe('Arrived');
});

test('captures the next page after a hang, a crash, a silence or a cancel', async ({
  serve,
  failureOf,
  capture,
  call,
}) => {
  const { url } = await serve({
    '/': 'Fine',
    '/endless-loop': 'Text<script>for (;;);</script>',
    '/late-loop': 'Text<script>setTimeout(() => { for (;;); }, 500)</script>',
    '/silent': () => {},
    '/unending': (_request, response) => response.writeHead(200, HTML).write('<p>More to come'),
    '/crashing': 'Text<img src=/crash>',
    '/crash': () => call('crash', url),
    '/cancel': () => call('cancel'),
  });
  const cases = [
    ['/endless-loop', 'hung', 6],
    ['/late-loop', 'hung', 6],
    ['/silent', 'timed-out', 1.5],
    ['/unending', 'timed-out', 1.5],
    ['/crashing', 'crashed', 60],
    ['/cancel', 'cancelled', 60],
  ];
  for (const [path, cause, timeoutSeconds] of cases) {
    expect.soft((await failureOf(url + path, { timeoutSeconds }))?.code, path).toBe(`capture.${cause}`);
    expect(textOf(await capture(url))).toBe('Fine');
  }
  // Only spare tabs are left, and no process without a window.
  await expect
    .poll(() => call('census').then(({ windows, renderers }) => renderers <= windows && windows <= 4))
    .toBe(true);
});
