import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { parseMhtml } from 'mhtml-stream';
import { unreadableFile } from '../failures';
import type { Site } from './site';

interface Part {
  type: string;
  bytes: Uint8Array;
}

/** Parts named by `cid:` or `file:` get web addresses, which a page is able to request. */
const CID_ORIGIN = 'https://part.invalid';
const FILE_ORIGIN = 'https://file.invalid';

const toWeb = (text: string): string =>
  text.replace(/(?<=^|["'(=])cid:/g, `${CID_ORIGIN}/`).replace(/(?<=^|["'(=])file:\/\/[^/]*/g, FILE_ORIGIN);
const keyOf = (address: string): string => (URL.parse(address)?.href ?? address).replace(/#.*/s, '');

/** An MHTML file, unpacked and served at the addresses that its parts were saved from. */
export async function openArchive(path: string, bytes: Buffer): Promise<Site> {
  const parts = new Map<string, Part>();
  let url: string | undefined;
  try {
    for await (const { headers, content } of parseMhtml(Readable.from([withCrLf(bytes)]))) {
      const type = headers.get('Content-Type') ?? '';
      if (type.startsWith('multipart/')) continue;
      const id = headers.get('Content-ID')?.replace(/^<|>$/g, '');
      const names = [headers.get('Content-Location'), id && `cid:${id}`].filter((name) => name != null);
      const addresses = names.map((name) => keyOf(URL.parse(toWeb(name), url ?? FILE_ORIGIN)?.href ?? name));
      if (!url && type.startsWith('text/html')) {
        url = addresses.find((address) => /^https?:/.test(address)) ?? `${FILE_ORIGIN}/`;
        addresses.push(url);
      }
      const part = { type, bytes: /^text\/(html|css)/.test(type) ? readable(content) : content };
      for (const address of addresses) if (!parts.has(address)) parts.set(address, part);
    }
  } catch {
    throw unreadableFile(path, 'it is not a whole MHTML archive');
  }
  if (!url) throw unreadableFile(path, 'the archive holds no page');
  return {
    name: basename(path),
    url,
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
function readable(content: Uint8Array): Buffer {
  const text = toWeb(Buffer.from(content).toString('latin1'));
  return Buffer.from(text.replace(/<template shadow(?:root)?mode="\w+"/g, '<template shadowrootmode="open"'), 'latin1');
}
