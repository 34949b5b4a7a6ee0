import { join } from 'node:path';
import type { Snapshot } from '../../src/core/page/snapshot';
import { capturePage } from '../../src/main/capture/capture-page';
import type { Context } from '../../src/main/context';
import { expandSource } from '../../src/main/gallery/expand-sources';
import { inParallel } from '../../src/main/browser/in-parallel';
import { ROOT, settings } from '.';

/** The pages under --pages, or else the starter designs, in the order of their paths. */
export async function capturePages(context: Context, { screenshot = false } = {}): Promise<Snapshot[]> {
  const sources = await expandSource(settings.pages ?? join(ROOT, 'resources/starters'));
  const snapshots = new Map<string, Snapshot>();
  await inParallel(sources, async (source) =>
    snapshots.set(source, await capturePage(context, source, { screenshot })),
  );
  return sources.map((source) => snapshots.get(source));
}
