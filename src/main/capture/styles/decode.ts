import type { Download } from '../downloads';

/** A stylesheet's text, by the order of CSS Syntax §3.2: byte order mark, header, `@charset`, the page's encoding. */
export function decodeSheet({ bytes, mediaType }: Download, pageEncoding: string): string {
  const start = bytes.toString('latin1', 0, 100);
  const labels = [
    { '\xef\xbb': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' }[start.slice(0, 2)],
    /charset="?([\w-]+)/i.exec(mediaType)?.[1],
    /^@charset "([\w-]+)";/.exec(start)?.[1]?.replace(/^utf-16.*/i, 'utf-8'),
    pageEncoding,
  ];
  for (const label of labels.filter(Boolean)) {
    try {
      return new TextDecoder(label).decode(bytes);
    } catch {
      // An unknown label counts for nothing.
    }
  }
  return bytes.toString();
}
