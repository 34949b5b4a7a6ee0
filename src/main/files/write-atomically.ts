import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explainWriteError } from './disk-failure';

/** Makes the folder if need be. Whatever happens, `path` holds either its old bytes or all of the new ones. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    try {
      await writeFile(draft, data, { flush: true });
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  } catch (error) {
    throw explainWriteError(error, path);
  }
}
