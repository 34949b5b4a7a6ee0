export interface MimePart {
  /** By lower-case name. */
  headers: Map<string, string>;
  bytes: Buffer;
}

/** The parts of a MIME message, with either line ending. Nothing if it has no boundary or has been cut short. */
export function readParts(message: Buffer): MimePart[] | undefined {
  // Latin-1 maps each byte to itself.
  const text = message.toString('latin1');
  const [, quoted, bare] = /boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(text.slice(0, 8192)) ?? [];
  const [, ...sections] = text.split(`\n--${quoted ?? bare}`);
  return sections.pop()?.startsWith('--') ? sections.map(readPart) : undefined;
}

function readPart(section: string): MimePart {
  const gap = /\r?\n\r?\n/.exec(section);
  const head = Buffer.from(section.slice(0, gap?.index), 'latin1').toString();
  const fields = head.replace(/\r?\n[ \t]+/g, '').matchAll(/^([\w-]+):[ \t]*(.*)/gm);
  const headers = new Map([...fields].map(([, name, value]) => [name!.toLowerCase(), value!.trim()]));
  const body = gap ? section.slice(gap.index + gap[0].length, section.endsWith('\r') ? -1 : undefined) : '';
  const encoding = headers.get('content-transfer-encoding')?.toLowerCase();
  if (encoding === 'base64') return { headers, bytes: Buffer.from(body, 'base64') };
  return { headers, bytes: Buffer.from(encoding === 'quoted-printable' ? unquote(body) : body, 'latin1') };
}

function unquote(body: string): string {
  return body
    .replace(/=\r?\n/g, '')
    .replace(/=([\da-f]{2})/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
