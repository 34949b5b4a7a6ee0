import { createAssetStore, type AssetStore } from './library/assets';
import type { Library } from './library/library';
import { openLibrary } from './library/open-library';

/** Made once per process, and the first argument of everything in main. */
export interface Context {
  library: Library;
  assets: AssetStore;
  /** Request nothing but loopback. */
  offline: boolean;
}

export async function openContext(dataDir: string, offline: boolean): Promise<Context> {
  return { library: await openLibrary(dataDir), assets: createAssetStore(dataDir), offline };
}
