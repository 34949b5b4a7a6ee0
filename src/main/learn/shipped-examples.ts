import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { TrainingSet } from '../../core/learn/example';
import { fromJsonLines, toJsonLines } from '../../core/learn/json-lines';

/** From the project's root. */
export const SHIPPED_EXAMPLES = 'resources/model/examples.jsonl.br';

export const readExamples = (path: string): TrainingSet =>
  fromJsonLines(brotliDecompressSync(readFileSync(path)).toString());

export function writeExamples(path: string, set: TrainingSet): void {
  // The wide window lets the pages of one theme share their bytes.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(path, brotliCompressSync(toJsonLines(set), { params }));
}
