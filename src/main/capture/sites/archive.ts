import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withoutFragment } from '../../../core/capture/addresses';
import { unreadableFile } from '../failures';
import { readParts } from './mime';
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
export function openArchive(path: string, message: Buffer): Site {
  const saved = readParts(message);
  if (!saved) throw unreadableFile(path, 'it is not a whole MHTML archive');
  const parts = new Map<string, Part>();
  let url: string | undefined;
  for (const { headers, bytes } of saved) {
    const type = headers.get('content-type') ?? '';
    const id = headers.get('content-id')?.replace(/^<|>$/g, '');
    const location = headers.get('content-location');
    const named = location ? [URL.parse(toWeb(location, url), url ?? FILE_ORIGIN)?.href ?? location] : [];
    if (!url && type.startsWith('text/html')) {
      url = named[0]?.startsWith('http') ? named[0] : `${FILE_ORIGIN}/`;
      named.push(url);
    }
    const addresses = [...named, ...(id ? [toWeb(`cid:${id}`, url)] : [])].map(keyOf);
    const part = { type, bytes: /^text\/(html|css)/.test(type) ? readable(bytes, url) : bytes };
    for (const address of addresses) if (!parts.has(address)) parts.set(address, part);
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

/** Latin-1 maps each byte to itself, so the part stays in its own encoding. */
function readable(bytes: Buffer, page?: string): Buffer {
  const text = toWeb(bytes.toString('latin1'), page);
  return Buffer.from(text.replace(/<template shadow(?:root)?mode="\w+"/g, '<template shadowrootmode="open"'), 'latin1');
}
