import { readdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zoneOfHost } from './address-rule';
import { badAddress, noSuchFile, unreadableFile } from './failures';

export type Source =
  | { kind: 'web'; url: string; /** The scheme is our guess, so plain http may be tried next. */ isGuess: boolean }
  | { kind: 'file'; path: string; /** Query and fragment of a `file:` address. */ suffix: string };

const HOST = /^(localhost|\[[\da-f:]+\]|([\p{L}\p{N}_-]+\.)+[\p{L}\p{N}-]+\.?|[\w-]+(?=:\d))(:\d+)?([/?#].*)?$/iu;
const FILE_NAME = /^[^/]*\.(x?html?|mht(ml)?|url|webloc|pdf|png|jpe?g)$/i;
const SHORTCUT = /\.(url|webloc|desktop)$/i;

/** Works out what a designer typed, pasted or dropped. A file that exists wins over a host of the same name. */
export async function resolveSource(given: string): Promise<Source> {
  // A dragged link may bring its title on a second line, and a copied path its quotes.
  const line = given.split(/[\r\n]+/).find((text) => text.trim() && !text.startsWith('# ')) ?? '';
  const text = line.trim().replace(/^["'<](.*)["'>]$/, '$1');
  if (/^https?:/i.test(text)) return webSource(text, false);
  if (/^file:/i.test(text)) {
    const url = URL.parse(text);
    if (!url || (url.host && process.platform !== 'win32')) throw badAddress(text);
    return fileSource(fileURLToPath(url), url.search + url.hash);
  }
  if (!text) throw badAddress(text);
  const path = resolve(text.replace(/^~(?=[/\\])/, homedir()));
  if (await stat(path).catch(() => undefined)) return fileSource(path, '');
  const address = text.replace(/^\/\//, '');
  if (HOST.test(address) && !FILE_NAME.test(address)) {
    const hostname = URL.parse(`http://${address}`)?.hostname ?? '';
    const isNearby = (zoneOfHost(hostname) ?? 'public') !== 'public';
    return webSource(`${isNearby ? 'http' : 'https'}://${address}`, !isNearby);
  }
  const looksLikePath = !/^[a-z][a-z+.-]+:/i.test(text) && (/[/\\]/.test(text) || FILE_NAME.test(text));
  throw looksLikePath ? noSuchFile(path) : badAddress(text);
}

function webSource(address: string, isGuess: boolean): Source {
  const url = URL.parse(address);
  if (!url) throw badAddress(address);
  return { kind: 'web', url: url.href, isGuess };
}

async function fileSource(path: string, suffix: string): Promise<Source> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw noSuchFile(path);
  if (found.isDirectory()) return fileSource(await pageInFolder(path), suffix);
  if (!found.isFile()) throw unreadableFile(path, 'it is not an ordinary file');
  return SHORTCUT.test(path) ? webSource(await addressInShortcut(path), false) : { kind: 'file', path, suffix };
}

/** A site's index, a folder's only page, or the page that "Save page as" put beside its `_files` folder. */
async function pageInFolder(folder: string): Promise<string> {
  for (const extension of /_files$/.test(folder) ? ['.html', '.htm'] : []) {
    const beside = folder.replace(/_files$/, extension);
    if (await stat(beside).catch(() => undefined)) return beside;
  }
  const pages = (await readdir(folder)).filter((name) => /^[^.].*\.(x?html?|mht(ml)?)$/i.test(name));
  const page = pages.find((name) => /^index\./i.test(name)) ?? (pages.length === 1 ? pages[0] : undefined);
  if (!page) throw unreadableFile(folder, `it is a folder with ${pages.length || 'no'} pages and no index.html`);
  return join(folder, page);
}

async function addressInShortcut(path: string): Promise<string> {
  const bytes = await readFile(path);
  const text = bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
  const address = text.startsWith('bplist')
    ? addressInBinaryPlist(bytes)
    : (/^URL=(https?:.*)/im.exec(text)?.[1] ?? /<string>\s*(https?:[^<]*)/i.exec(text)?.[1]?.replaceAll('&amp;', '&'));
  if (!address) throw unreadableFile(path, 'it holds no web address');
  return address.trim();
}

/** A string's length is in the byte before it: in its low four bits up to 14, else in a one- or two-byte integer. */
function addressInBinaryPlist(bytes: Buffer): string | undefined {
  const start = bytes.indexOf('http');
  if (start < 4) return undefined;
  const last = bytes[start - 1]!;
  const length =
    bytes[start - 3] === 0x11 ? bytes.readUInt16BE(start - 2) : bytes[start - 2] === 0x10 ? last : last & 15;
  return bytes.toString('latin1', start, start + length);
}
