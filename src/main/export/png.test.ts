import { Readable } from 'node:stream';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { stackPngs } from './png';

const uint32 = (value) => [0, 0, 0, value];
const chunk = (type, data) => [...uint32(data.length), ...Buffer.from(type), ...data, ...uint32(0)];

/** Two RGB pixels wide, with its data in two chunks. */
function strip(...rows) {
  const data = deflateSync(Buffer.from(rows.flat()));
  return Buffer.from([
    ...Array(8).fill(0),
    ...chunk('IHDR', [...uint32(2), ...uint32(rows.length), 8, 2, 0, 0, 0]),
    ...chunk('IDAT', data.subarray(0, 5)),
    ...chunk('IDAT', data.subarray(5)),
  ]);
}

test.each([
  ['None', [0, 10, 21, 200, 50, 60, 40]],
  ['Sub', [1, 10, 21, 200, 40, 39, 96]],
  ['Up', [2, 10, 21, 200, 50, 60, 40]],
  ['Average', [3, 10, 21, 200, 45, 50, 196]],
  ['Paeth', [4, 10, 21, 200, 40, 39, 96]],
])('a strip that starts with the filter %s keeps its pixels under another', async (_name, first) => {
  const [top, last] = [
    [0, 9, 9, 9, 9, 9, 9],
    [2, 1, 1, 1, 1, 1, 1],
  ];
  const png = await stackPngs(Readable.from([strip(top), strip(first, last)]));
  expect(png.readUInt32BE(20)).toBe(3);
  expect([...inflateSync(png.subarray(41, -16))]).toEqual([...top, 0, 10, 21, 200, 50, 60, 40, ...last]);
});
