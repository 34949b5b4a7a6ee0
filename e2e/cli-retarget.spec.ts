import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { spawnCli } from './support/cli';
import { landingPage } from './support/pages';

const CONTENT = landingPage('Client', 5);
const LAYOUT = landingPage('Theme', 3, '.card { background: papayawhip }');

const wordsOf = (html, name) => new Set(html.match(new RegExp(`\\b${name}[A-Z]\\w*`, 'g')));

function expectRetargeted(path, content = CONTENT) {
  const html = readFileSync(path, 'utf8');
  expect(wordsOf(html, 'Client')).toEqual(wordsOf(content, 'Client'));
  expect(wordsOf(html, 'Theme')).toEqual(new Set());
  expect(html).toContain('papayawhip');
  expect(html).not.toContain('<script');
}

test('retarget writes the page and its report while the studio is open', async ({ cli, serve, folder, studio }) => {
  const { url } = await serve({ '/': CONTENT });
  writeFileSync(join(folder, 'layout.html'), LAYOUT);
  const { code, stdout, stderr } = await cli('retarget', url, 'layout.html', '-o', 'new/out.html', '--json');

  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const { output, report } = JSON.parse(stdout);
  expectRetargeted(output);
  expect(report.kept.words).toBe(report.kept.ofWords);
  await expect(studio.page).toHaveTitle(/Bricolage Studio/);
});

test('a page that fails is one line that names it and the cause', async ({ cli, serve, folder }) => {
  const { url } = await serve({ '/': CONTENT });
  const result = await cli('retarget', url, `${url}/gone`, '-o', 'out.html');
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^bricolage: .*\/gone.*404.*\n$/) });
  expect(existsSync(join(folder, 'out.html'))).toBe(false);
});

for (const args of [
  ['retarget', 'site/index.html', 'layout.html', '-o'],
  ['retarget', 'layout.html', 'site', '-o'],
  ['capture', 'site/index.html', '-o'],
  ['keypad', 'site', '-o'],
  ['alternatives', 'site', '--out', 'results', '--pitch'],
]) {
  test(`${args.join(' ')} never replaces one of its own pages`, async ({ cli, folder }) => {
    mkdirSync(join(folder, 'site'));
    writeFileSync(join(folder, 'site/index.html'), CONTENT);
    const result = await cli(...args, './site/index.html');
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('not overwritten') });
    expect(readFileSync(join(folder, 'site/index.html'), 'utf8')).toBe(CONTENT);
  });
}

test('an exported folder is not replaced by a result made from it', async ({ cli, folder }) => {
  writeFileSync(join(folder, 'client.html'), CONTENT);
  expect(await cli('capture', 'client.html', '-o', 'site')).toMatchObject({ code: 0 });
  const result = await cli('retarget', 'site/index.html', 'client.html', '-o', 'site');
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('not overwritten') });
});

test('a damaged library is one line, and is left as it is', async ({ cli, dataDir }) => {
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, 'library.sqlite'), CONTENT);
  const result = await cli('retarget', 'a.html', 'b.html', '-o', 'out.html');
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(/^bricolage: .* is damaged.*\n$/) });
  expect(readFileSync(join(dataDir, 'library.sqlite'), 'utf8')).toBe(CONTENT);
});

test('an interrupted command does not report success', async ({ serve, folder, dataDir }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals.');
  const { url } = await serve({ '/': () => child.kill('SIGINT') });
  const child = spawnCli(['segment', url, '--offline', '--data-dir', dataDir], folder);
  expect(await once(child, 'exit')).toEqual([130, null]);
});

test('batch captures each page once, and goes on past bad pairs', async ({ cli, serve, folder }) => {
  const { url, requests } = await serve({ '/layout': LAYOUT });
  const layout = `${url}/layout`;
  const short = landingPage('Client', 2);
  mkdirSync(join(folder, 'job'));
  writeFileSync(join(folder, 'job/long.html'), CONTENT);
  writeFileSync(join(folder, 'job/short.html'), short);
  const pairs = [
    { id: 'missing', content: 'missing.html', layout },
    { id: 'long', content: 'long.html', layout, note: 'ignored' },
    { id: '../outside', content: 'long.html', layout },
    { id: 'long', content: 'short.html', layout },
    { id: 7, content: 'short.html', layout },
  ];
  writeFileSync(join(folder, 'job/pairs.json'), JSON.stringify(pairs));
  const { code, stderr } = await cli('batch', 'job/pairs.json', '--out', 'out');

  expect(code).toBe(1);
  expect(stderr).toMatch(/^bricolage: missing: .*missing\.html/m);
  expect(stderr).toMatch(/3 of 5 pairs failed\.\n$/);
  expect(readdirSync(join(folder, 'out'))).toEqual(['7.html', 'long.html']);
  expectRetargeted(join(folder, 'out/long.html'));
  expectRetargeted(join(folder, 'out/7.html'), short);
  expect(requests.filter((path) => path === '/layout')).toHaveLength(1);
});
