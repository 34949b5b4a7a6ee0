import { createHash } from 'node:crypto';
import { readFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { FailureError } from '../../core/failure';
import { ASSET_PATHS, type AssetPath } from '../../core/page/snapshot';
import { codeOf, explainWriteError } from '../files/disk-failure';
import { writeAtomically } from '../files/write-atomically';

/** Files named by the hash of their bytes. */
export interface AssetStore {
  /** `extension` is lower-case letters and digits, with no dot. The bytes are on disk when the promise resolves. */
  put(bytes: Uint8Array, extension: string): Promise<AssetPath>;
  read(path: AssetPath): Promise<Buffer>;
}

export function createAssetStore(dataDir: string): AssetStore {
  function fileOf(path: AssetPath): string {
    if (path.match(ASSET_PATHS)?.[0] !== path) throw missingAsset(path);
    return join(dataDir, path);
  }

  return {
    async put(bytes, extension) {
      const path = `/assets/${createHash('sha256').update(bytes).digest('hex')}.${extension}`;
      const file = fileOf(path);
      try {
        // An asset that is already there starts its grace period again.
        await utimes(file, new Date(), new Date());
      } catch (error) {
        if (codeOf(error) !== 'ENOENT') throw explainWriteError(error, file);
        await writeAtomically(file, bytes);
      }
      return path;
    },

    async read(path) {
      try {
        return await readFile(fileOf(path));
      } catch (error) {
        throw codeOf(error) === 'ENOENT' ? missingAsset(path) : error;
      }
    },
  };
}

function missingAsset(path: string): FailureError {
  return new FailureError({
    code: 'library.missing-asset',
    message: `The library has no file ${path}. Capture the page again.`,
    actions: ['retry'],
  });
}
