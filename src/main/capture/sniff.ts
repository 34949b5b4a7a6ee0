/* eslint-disable no-control-regex -- file signatures are binary */
const SIGNATURES: [extension: string, start: RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpg', /^\xff\xd8\xff/],
  ['gif', /^GIF8/],
  ['webp', /^RIFF....WEBP/s],
  ['avif', /^....ftypavi[fs]/s],
  ['bmp', /^BM....\0\0\0\0/s],
  ['woff', /^wOFF/],
  ['woff2', /^wOF2/],
  ['otf', /^OTTO/],
  ['mp4', /^....ftyp/s],
  ['webm', /^\x1aE\xdf\xa3/],
  ['ogg', /^OggS/],
  ['wav', /^RIFF....WAVE/s],
  ['mp3', /^(ID3|\xff[\xfb\xf3\xf2])/],
  ['ico', /^\0\0[\x01\x02]\0/],
  ['ttf', /^(\0\x01\0\0|true\0|ttcf)/],
  ['svg', /^(?![^]*<html[\s>])(\xef\xbb\xbf)?\s*(<[?!][^]*?)?<svg[\s>]/],
];

/** What kind of picture, font or recording these bytes are. Names and headers are too often wrong. */
export function extensionOf(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 4096)).toString('latin1');
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
