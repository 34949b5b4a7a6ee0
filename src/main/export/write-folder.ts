import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { FailureError } from '../../core/failure';
import { explainWriteError } from '../files/disk-failure';
import { ASSET_FOLDER, GENERATOR, INDEX_FILE } from './site-files';

/** Writes beside the folder and then swaps. Only an empty folder or an earlier export is ever replaced. */
export async function writeFolder(path: string, files: Map<string, Uint8Array>): Promise<void> {
  await swapIn(path, files).catch((error) => Promise.reject(explainWriteError(error, path)));
}

async function swapIn(path: string, files: Map<string, Uint8Array>): Promise<void> {
  const folder = resolve(path);
  const exists = existsSync(folder);
  if (exists && !(await isReplaceable(folder))) {
    throw new FailureError({
      code: 'export.folder-in-use',
      message: `${path} holds files that are not part of an earlier export. Choose a new or empty folder.`,
      actions: ['choose-another'],
    });
  }
  const fresh = join(dirname(folder), `.${basename(folder)}.${randomUUID()}`);
  const old = `${fresh}.old`;
  try {
    await mkdir(join(fresh, ASSET_FOLDER), { recursive: true });
    for (const [name, bytes] of files) await writeFile(join(fresh, name), bytes);
    if (exists) await rename(folder, old);
    await rename(fresh, folder);
    await rm(old, { recursive: true, force: true });
  } finally {
    await rm(fresh, { recursive: true, force: true });
  }
}

async function isReplaceable(folder: string): Promise<boolean> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => !entry.isDirectory() && entry.name !== '.DS_Store')
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  if (!names.length) return !entries.some((entry) => entry.isDirectory());
  if (!names.includes(INDEX_FILE)) return false;
  const sources = names.filter((name) => name === INDEX_FILE || name.endsWith('.css'));
  const text = (await Promise.all(sources.map((name) => readFile(join(folder, name), 'utf8')))).join('\n');
  const isUsed = (name: string): boolean =>
    (dirname(name) === ASSET_FOLDER || name.endsWith('.css')) && text.includes(basename(name));
  return text.includes(GENERATOR) && names.every((name) => name === INDEX_FILE || isUsed(name));
}
