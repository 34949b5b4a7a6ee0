import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import type { JobOptions } from '../../core/job';
import type { Device, Snapshot } from '../../core/page/snapshot';
import { inParallel } from '../browser/in-parallel';
import { type CaptureOptions, capturePage } from '../capture/capture-page';
import type { Context } from '../context';
import { addDesign } from './add-design';

const folder = (): string => join(app.getAppPath(), 'resources/starters');

export const deviceOfStarter = (file: string): Device => (file.endsWith('.phone.html') ? 'phone' : 'desktop');

/** The file names of the starter designs that this library has never held. */
export async function missingStarters(context: Context): Promise<string[]> {
  const [files, installed] = await Promise.all([readdir(folder()), context.library.read('installedStarters')]);
  return files.filter((file) => file.endsWith('.html') && !installed.includes(file));
}

export function captureStarter(context: Context, file: string, options: CaptureOptions = {}): Promise<Snapshot> {
  return capturePage(context, join(folder(), file), { ...options, device: deviceOfStarter(file) });
}

/** A starter's tags are the keywords of its page. */
export async function addStarter(context: Context, file: string, snapshot: Snapshot): Promise<number> {
  const [, keywords] = /name="keywords" content="(.*?)"/.exec(await readFile(join(folder(), file), 'utf8'))!;
  return addDesign(context, snapshot, { starter: file, tags: keywords!.split(',') });
}

/** Captures the starters that are missing, which takes a few seconds once for each library. */
export async function installStarters(context: Context, { signal, onProgress }: JobOptions = {}): Promise<void> {
  const files = await missingStarters(context);
  let done = 0;
  await inParallel(files, async (file) => {
    await addStarter(context, file, await captureStarter(context, file, { signal }));
    onProgress?.({ message: `${++done} of ${files.length}`, fraction: done / files.length });
  });
}
