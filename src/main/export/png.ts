import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32, createDeflate } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const SUB_FILTER = 1;

/** One PNG from strips of BGRA rows. No strip is kept, so the height is not bound by any bitmap's limit. */
export async function encodePng(width: number, strips: AsyncIterable<Uint8Array>): Promise<Buffer> {
  let height = 0;
  async function* scanlines(): AsyncGenerator<Buffer> {
    for await (const strip of strips) {
      height += strip.length / (4 * width);
      yield filterRows(strip, width);
    }
  }
  const data = await pipeline(scanlines, createDeflate({ level: 4 }), buffer);
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_RGB)]);
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))]);
}

function filterRows(bgra: Uint8Array, width: number): Buffer {
  const rows = Buffer.alloc((bgra.length / (4 * width)) * (3 * width + 1));
  for (let from = 0, to = 0; from < bgra.length;) {
    rows[to++] = SUB_FILTER;
    for (let x = 0; x < width; x++, from += 4) {
      for (let channel = 2; channel >= 0; channel--) {
        rows[to++] = bgra[from + channel]! - (x ? bgra[from + channel - 4]! : 0);
      }
    }
  }
  return rows;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
