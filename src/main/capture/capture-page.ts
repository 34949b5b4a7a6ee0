import { FailureError } from '../../core/failure';
import type { JobOptions } from '../../core/job';
import type { Device, Snapshot } from '../../core/page/snapshot';
import { warmFrozenPage } from '../browser/frozen-page';
import type { Context } from '../context';
import { withDeadline, type Deadline } from './deadline';
import { emptyPage, redirectLoop } from './failures';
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
export function capturePage(context: Context, source: string, options: CaptureOptions = {}): Promise<Snapshot> {
  return withDeadline(source, options, async (deadline) => {
    warmFrozenPage(context);
    const frozen = await freezeSource(context, source, { ...options, deadline });
    return snapshotOf(context, frozen, { ...options, source, signal: deadline.signal });
  });
}

/** The first half of a capture, for when nothing is to be measured. */
export async function freezeSource(
  context: Context,
  source: string,
  options: CaptureOptions & { deadline: Deadline },
): Promise<FrozenPage> {
  options.onProgress?.({ message: 'Loading the page', fraction: 0 });
  const resolved = await resolveSource(source);
  const site = await openSite(resolved);
  const page = await LivePage.open(site, { offline: context.offline, device: options.device ?? 'desktop' });
  return options.deadline.guard(page, async () => {
    await load(page, resolved);
    return settleAndFreeze(context, page, { ...options, acceptErrors: false });
  });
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
export async function settleAndFreeze(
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
      const { isEmpty, ...frozen } = await freezePage(context.assets, page);
      if (await page.hasLeft(navigations)) continue;
      if (isEmpty) throw emptyPage(page.site.name);
      return frozen;
    } catch (error) {
      if (error instanceof FailureError || !(await page.hasLeft(navigations))) throw error;
    }
  }
  throw redirectLoop(page.site.name);
}
