import type { ImportOutcome } from '../../core/distance/design';
import { toResult, type Result } from '../../core/failure';
import type { JobOptions } from '../../core/job';
import type { Device } from '../../core/page/snapshot';
import { inParallel } from '../browser/in-parallel';
import { capturePage } from '../capture/capture-page';
import type { Context } from '../context';
import { addDesign } from './add-design';
import { expandSource } from './expand-sources';

interface ImportOptions extends JobOptions {
  device?: Device;
  tags?: string[];
}

/** Captures addresses, files, lists and folders into the gallery. A page that fails does not stop the rest. */
export async function importDesigns(
  context: Context,
  given: readonly string[],
  { device, tags, signal, onProgress }: ImportOptions = {},
): Promise<ImportOutcome> {
  const outcome: ImportOutcome = { added: [], failed: [] };
  const sources = new Set<string>();
  for (const source of given) {
    const pages = await toResult(() => expandSource(source));
    if (pages.ok) for (const page of pages.value) sources.add(page);
    else outcome.failed.push({ source, message: pages.failure.message });
  }
  const results = new Map<string, Result<unknown>>();
  await inParallel([...sources], async (source) => {
    const result = await toResult(async () =>
      addDesign(context, await capturePage(context, source, { device, signal }), { tags }),
    );
    signal?.throwIfAborted();
    results.set(source, result);
    onProgress?.({ message: `${results.size} of ${sources.size}`, fraction: results.size / sources.size });
  });
  // In the order given, whichever finished first.
  for (const source of sources) {
    const result = results.get(source)!;
    if (result.ok) outcome.added.push(source);
    else outcome.failed.push({ source, message: result.failure.message });
  }
  return outcome;
}
