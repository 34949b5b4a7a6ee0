import { basename } from 'node:path';
import { writeAtomically } from '../files/write-atomically';
import type { Context } from '../context';
import { askTrainer } from './trainer';

/** Writes the examples in use as JSON Lines, and tells how many there were. */
export async function exportTrainingSet(context: Context, path: string): Promise<number> {
  const set = await context.library.read('getTrainingSet');
  await writeAtomically(path, await askTrainer('encode', set));
  return set.examples.length;
}

/** Adds a file's examples, all or none, and tells how many were new or different. */
export async function importTrainingSet(context: Context, path: string): Promise<number> {
  return context.library.write('saveExamples', await askTrainer('decode', path), `From ${basename(path)}`);
}
