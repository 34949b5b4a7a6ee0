import { type Alternative, chooseDesigns, scoreOf } from '../../core/alternatives/alternative';
import { describePage } from '../../core/distance/describe-page';
import { describeDesign } from '../../core/distance/descriptor';
import type { DesignFilter } from '../../core/distance/design';
import { FailureError, toResult } from '../../core/failure';
import type { JobOptions } from '../../core/job';
import { DEVICES, type Snapshot } from '../../core/page/snapshot';
import type { Context } from '../context';
import { inParallel } from '../browser/in-parallel';
import { addStarter, captureStarter, deviceOfStarter, missingStarters } from '../gallery/starters';
import { currentWeights } from '../learn/current-weights';
import { retarget } from '../retarget/retarget';

interface PourOptions extends JobOptions {
  count: number;
  filter: DesignFilter;
  /** Whether starters join the gallery as they are captured, which the editor needs and their screenshots slow down. */
  keepsStarters: boolean;
  onResult: (alternative: Alternative) => unknown;
}

/** A design of the gallery, or a starter that is yet to be captured. */
type Candidate = { title: string } & ({ snapshotId: string } | { file: string });

/** Pours the content into up to `count` designs, and reports each as it finishes. Returns why any could not be used. */
export async function pourAlternatives(context: Context, content: Snapshot, options: PourOptions): Promise<string[]> {
  const { signal, onProgress, onResult, keepsStarters } = options;
  const [candidates, weights] = await Promise.all([candidatesFor(context, content, options), currentWeights(context)]);

  async function pour(candidate: Candidate): Promise<void> {
    const layout = await ('file' in candidate
      ? captureStarter(context, candidate.file, { signal, screenshot: keepsStarters })
      : context.library.read('getSnapshot', candidate.snapshotId));
    if ('file' in candidate && keepsStarters) await addStarter(context, candidate.file, layout);
    const { arrangement, html, report } = await retarget(context, { content, layout, weights, signal });
    const { swatch, palette, typefaces } = describeDesign(arrangement.layout);
    const title = layout.metadata.title || candidate.title;
    const score = scoreOf(report, arrangement.links);
    await onResult({ layout: layout.id, title, html, report, score, swatch, palette, typefaces });
  }

  const failures: string[] = [];
  let done = 0;
  async function attempt(candidate: Candidate): Promise<void> {
    const result = await toResult(() => pour(candidate));
    signal?.throwIfAborted();
    if (!result.ok) failures.push(`${candidate.title} could not be used. ${result.failure.message}`);
    onProgress?.({ message: `${++done} of ${candidates.length}`, fraction: done / candidates.length });
  }
  // The first has the machine to itself, so that there is soon something to look at.
  await attempt(candidates[0]!);
  await inParallel(candidates.slice(1), attempt);
  return failures;
}

/**
 * Designs for phones come after those for desktops. A new library's starters are captured as they are needed, so that
 * the first result does not wait for them all.
 */
async function candidatesFor(
  context: Context,
  content: Snapshot,
  { count, filter }: PourOptions,
): Promise<Candidate[]> {
  const descriptor = describePage(content.page);
  const starters = filter.tag || filter.search || filter.origin === 'added' ? [] : await missingStarters(context);
  const candidates: Candidate[] = [];
  for (const device of filter.device ? [filter.device] : DEVICES) {
    const sketches = await context.library.read('listSketches', { ...filter, device });
    // One more, in case the content itself is among them.
    const ids = chooseDesigns(descriptor, sketches, count + 1).map(({ id }) => id);
    const designs = await context.library.read('getDesigns', ids);
    candidates.push(
      ...designs.filter(({ snapshotId }) => snapshotId !== content.id),
      ...starters.filter((file) => deviceOfStarter(file) === device).map((file) => ({ title: file, file })),
    );
  }
  if (candidates.length) return candidates.slice(0, count);
  throw new FailureError({
    code: 'alternatives.no-designs',
    message: 'The gallery has no design of that kind. Add some, or choose from other designs.',
    actions: [],
  });
}
