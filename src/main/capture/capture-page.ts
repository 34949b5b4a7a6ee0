import { FailureError } from '../../core/failure';
import type { JobOptions } from '../../core/job';
import type { Device, Snapshot } from '../../core/page/snapshot';
import { warmFrozenPage } from '../browser/frozen-page';
import type { Context } from '../context';
import { Deadline } from './deadline';
import { redirectLoop } from './failures';
import { freezePage, type FrozenPage } from './freeze-page';
import { LivePage } from './live-page';
import { settle } from './settle';
import { openSite } from './sites/open-site';
import { snapshotOf } from './snapshot-of';
import { resolveSource, type Source } from './source';

const MAX_NAVIGATIONS = 10;

export interface CaptureOptions extends JobOptions {
  device?: Device;
  /** Whether to take the tiles. True unless given. */
  screenshot?: boolean;
  timeoutSeconds?: number;
}

/** Loads an address or a file, lets it settle, freezes it and measures the frozen page. */
export async function capturePage(context: Context, source: string, options: CaptureOptions = {}): Promise<Snapshot> {
  options.onProgress?.({ message: 'Loading the page', fraction: 0 });
  const resolved = await resolveSource(source);
  const site = await openSite(resolved);
  const page = await LivePage.open(site, { offline: context.offline, device: options.device ?? 'desktop' });
  return snapshotLivePage(context, page, { ...options, source, acceptErrors: false }, () => load(page, resolved));
}

/** Everything that runs against the deadline, beginning with `start`. Closes the page. */
export async function snapshotLivePage(
  context: Context,
  page: LivePage,
  options: CaptureOptions & { source: string; acceptErrors: boolean },
  start: () => Promise<void>,
): Promise<Snapshot> {
  const { source, device = 'desktop', screenshot = true, onProgress } = options;
  const deadline = new Deadline(page.site.name, options);
  try {
    warmFrozenPage(context);
    const frozen = await deadline
      .guard(page, () => start().then(() => settleAndFreeze(context, page, options)))
      .finally(() => page.tab.close());
    onProgress?.({ message: 'Measuring the page', fraction: 0.8 });
    return await snapshotOf(context, frozen, { source, device, screenshot, signal: deadline.signal });
  } finally {
    deadline.clear();
  }
}

/** An address typed with no scheme is tried with https, then, if nothing listens for that, with http. */
export async function load(page: LivePage, source: Source): Promise<void> {
  try {
    await page.load();
  } catch (error) {
    const hasNoHttps =
      error instanceof FailureError && /refused|unreachable|SSL_PROTOCOL/.test(error.failure.code + error.message);
    if (source.kind !== 'web' || !source.isGuess || !hasNoHttps) throw error;
    await page.load(source.url.replace('https:', 'http:'));
  }
}

/** Starts again whenever a script or a refresh sends the page elsewhere. */
async function settleAndFreeze(
  context: Context,
  page: LivePage,
  { acceptErrors, onProgress }: { acceptErrors: boolean } & Pick<CaptureOptions, 'onProgress'>,
): Promise<FrozenPage> {
  for (let attempt = 0; attempt < MAX_NAVIGATIONS; attempt++) {
    await page.parsed({ acceptErrors });
    const { navigations } = page;
    try {
      onProgress?.({ message: 'Waiting for the page to settle', fraction: 0.2 });
      await settle(page);
      onProgress?.({ message: 'Saving its pictures and styles', fraction: 0.6 });
      const frozen = await freezePage(context.assets, page);
      if (!(await page.hasLeft(navigations))) return frozen;
    } catch (error) {
      if (error instanceof FailureError || !(await page.hasLeft(navigations))) throw error;
    }
  }
  throw redirectLoop(page.site.name);
}
