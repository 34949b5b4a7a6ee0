import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { resolveSource } from './source';

const folder = mkdtempSync(join(tmpdir(), 'bricolage-source-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, data) {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

test.each([
  ['example.com', 'https://example.com/'],
  ['  www.example.com/a b?c#d \n', 'https://www.example.com/a%20b?c#d'],
  ['HTTP://Example.com', 'http://example.com/'],
  ['example.com/index.html', 'https://example.com/index.html'],
  ['bücher.example', 'https://xn--bcher-kva.example/'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['192.168.1.20:8080/shop', 'http://192.168.1.20:8080/shop'],
  ['https://example.com/\nThe title of the link', 'https://example.com/'],
  ['<https://example.com>', 'https://example.com/'],
])('%j is the address %s', async (given, url) => {
  expect(await resolveSource(given)).toMatchObject({ kind: 'web', url });
});

test('a path may be quoted, be a file: address or name a folder', async () => {
  const path = write('é #1.html', '');
  for (const given of [path, `"${path}" `, pathToFileURL(path).href, folder]) {
    expect(await resolveSource(given)).toMatchObject({ kind: 'file', path });
  }
});

test('shortcuts of each system give their address', async () => {
  const url = 'https://example.com/?a=1&b=2';
  const shortcuts = {
    'windows.url': `[InternetShortcut]\r\nURL=${url}\r\n`,
    'wide.url': Buffer.from(`\uFEFF[InternetShortcut]\r\nURL=${url}\r\n`, 'utf16le'),
    'xml.webloc': `<plist><dict><key>URL</key><string>${url.replace('&', '&amp;')}</string></dict></plist>`,
    'binary.webloc': Buffer.from(`bplist00\xd1\x01\x02SURL_\x10\x1c${url}\x08\x0b\x0f`, 'latin1'),
  };
  for (const [name, data] of Object.entries(shortcuts)) expect((await resolveSource(write(name, data))).url).toBe(url);
  await expect(resolveSource(write('file.url', 'URL=file:///notes.html'))).rejects.toThrow('no web address');
});

test.each([
  ['', 'bad-address'],
  ['two words', 'bad-address'],
  ['javascript:alert(1)', 'bad-address'],
  ['ftp://example.com/', 'bad-address'],
  ['https://', 'bad-address'],
  ['missing.html', 'no-such-file'],
  ['pages/missing', 'no-such-file'],
])('%j is refused as %s', async (given, cause) => {
  await expect(resolveSource(given)).rejects.toMatchObject({ failure: { code: `capture.${cause}` } });
});
