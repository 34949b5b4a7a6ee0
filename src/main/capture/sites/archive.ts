import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { parseMhtml } from 'mhtml-stream';
import { withoutFragment } from '../../../core/capture/addresses';
import { unreadableFile } from '../failures';
import type { Site } from './site';

interface Part {
  type: string;
  bytes: Uint8Array;
}

const FILE_ORIGIN = 'https://file.invalid';

/**
 * Gives web addresses, which a page is able to request, to parts named by `file:` or `cid:`. The latter were inline
 * styles and frames, so they are put at the page's own address, and what they name resolves as it did there.
 */
const toWeb = (text: string, page = FILE_ORIGIN): string =>
  text
    .replace(/(?<=^|["'(=])cid:/g, () => new URL('?cid=', page).href)
    .replace(/(?<=^|["'(=])file:\/\/[^/]*/g, FILE_ORIGIN);
const keyOf = (address: string): string => withoutFragment(URL.parse(address)?.href ?? address);

/** An MHTML file, unpacked and served at the addresses that its parts were saved from. */
export async function openArchive(path: string, bytes: Buffer): Promise<Site> {
  const parts = new Map<string, Part>();
  let url: string | undefined;
  try {
    for await (const { headers, content } of parseMhtml(Readable.from([withCrLf(bytes)]))) {
      const type = headers.get('Content-Type') ?? '';
      if (type.startsWith('multipart/')) continue;
      const id = headers.get('Content-ID')?.replace(/^<|>$/g, '');
      const location = headers.get('Content-Location');
      const named = location ? [URL.parse(toWeb(location, url), url ?? FILE_ORIGIN)?.href ?? location] : [];
      if (!url && type.startsWith('text/html')) {
        url = named[0]?.startsWith('http') ? named[0] : `${FILE_ORIGIN}/`;
        named.push(url);
      }
      const addresses = [...named, ...(id ? [toWeb(`cid:${id}`, url)] : [])].map(keyOf);
      const part = { type, bytes: /^text\/(html|css)/.test(type) ? readable(content, url) : content };
      for (const address of addresses) if (!parts.has(address)) parts.set(address, part);
    }
  } catch {
    throw unreadableFile(path, 'it is not a whole MHTML archive');
  }
  if (!url) throw unreadableFile(path, 'the archive holds no page');
  return {
    name: basename(path),
    url,
    recordedUrl: url.startsWith(FILE_ORIGIN) ? pathToFileURL(path).href : url,
    localOrigin: FILE_ORIGIN,
    isArchive: true,
    async serve(address) {
      const part = parts.get(keyOf(address));
      if (!part) return new Response(null, { status: 404 });
      const headers = {
        'content-type': part.type,
        'content-security-policy': "script-src 'none'",
        'access-control-allow-origin': '*',
      };
      return new Response(part.bytes as Uint8Array<ArrayBuffer>, { headers });
    },
  };
}

/** MIME wants CRLF, which editors and version control take out. */
function withCrLf(bytes: Buffer): Buffer {
  const hasCrLf = bytes[bytes.indexOf('\n') - 1] === 0x0d;
  return hasCrLf ? bytes : Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1');
}

/** Latin-1 maps each byte to itself, so the part stays in its own encoding. */
function readable(content: Uint8Array, page?: string): Buffer {
  const text = toWeb(Buffer.from(content).toString('latin1'), page);
  return Buffer.from(text.replace(/<template shadow(?:root)?mode="\w+"/g, '<template shadowrootmode="open"'), 'latin1');
}
