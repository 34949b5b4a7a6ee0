import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { crc32, createDeflate, inflate } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const HEIGHT_OFFSET = 4;
/** zlib's default of 16 kB would come back to the main thread thousands of times a strip. */
const chunkSize = 2 ** 20;

/**
 * Stacks PNGs of one width and one kind of true colour. Their rows are never decoded and no strip is kept, so the
 * height is not bound by any bitmap's limit.
 */
export async function stackPngs(strips: AsyncIterable<Buffer>): Promise<Buffer> {
  let header!: Buffer;
  let height = 0;
  async function* scanlines(): AsyncGenerator<Buffer> {
    for await (const strip of strips) {
      header = dataOf(strip, 'IHDR');
      const [width, rowCount] = [header.readUInt32BE(), header.readUInt32BE(HEIGHT_OFFSET)];
      const rows = await promisify(inflate)(dataOf(strip, 'IDAT'), { chunkSize });
      unfilterFirstRow(rows.subarray(0, rows.length / rowCount), width);
      height += rowCount;
      yield rows;
    }
  }
  // The stream reads ahead, so the next strip is taken while this one is compressed.
  const data = await pipeline(Readable.from(scanlines()), createDeflate({ level: 4, chunkSize }), buffer);
  header.writeUInt32BE(height, HEIGHT_OFFSET);
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))]);
}

/** A strip's first row was predicted from a row of zeros, and is about to get a real one above it. */
function unfilterFirstRow(row: Buffer, width: number): void {
  const pixelBytes = (row.length - 1) / width;
  // What the filters None, Sub, Up, Average and Paeth then take from the pixel on the left.
  const share = [0, 1, 0, 0.5, 1][row[0]!]!;
  for (let at = 1 + pixelBytes; at < row.length; at++) row[at]! += Math.floor(share * row[at - pixelBytes]!);
  row[0] = 0;
}

/** The data of all chunks of a type. A chunk is its length, its type, its data and a checksum. */
function dataOf(png: Buffer, type: string): Buffer {
  const parts = [];
  for (let at = SIGNATURE.length; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === type)
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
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
