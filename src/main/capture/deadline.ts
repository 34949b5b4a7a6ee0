import { setTimeout as sleep } from 'node:timers/promises';
import { withoutLogin } from '../../core/capture/addresses';
import { LIMITS } from '../../core/capture/frozen-page';
import { unlessAborted } from '../browser/abort';
import { cancelled, hung, timedOut, tooHeavy, tooManyElements } from './failures';
import type { LivePage } from './live-page';

export const DEFAULT_TIMEOUT_SECONDS = 60;
const HEARTBEAT_MS = 500;
/** A page that has answered nothing for this share of the time allowed is stuck in a script. */
const HUNG_SHARE = 0.25;

interface DeadlineOptions {
  timeoutSeconds?: number;
  signal?: AbortSignal;
}

export async function withDeadline<T>(
  source: string,
  options: DeadlineOptions,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  const deadline = new Deadline(withoutLogin(source.trim()), options);
  try {
    return await work(deadline);
  } finally {
    deadline.clear();
  }
}

/** Ends a capture, with a named failure, when it is cancelled, runs out of time, hangs or outgrows a limit. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #timer: NodeJS.Timeout;
  readonly #seconds: number;

  constructor(
    private readonly name: string,
    { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, signal }: DeadlineOptions,
  ) {
    if (signal?.aborted) this.#controller.abort(cancelled());
    this.#seconds = timeoutSeconds;
    this.#timer = setTimeout(() => this.#controller.abort(timedOut(name, timeoutSeconds)), timeoutSeconds * 1000);
    signal?.addEventListener('abort', () => this.#controller.abort(cancelled()), { signal: this.signal });
  }

  /** Runs work on a live page while listening for its pulse, then closes the page. */
  guard<T>(page: LivePage, work: () => Promise<T>): Promise<T> {
    this.#listen(page).catch(() => {});
    return unlessAborted(work(), AbortSignal.any([this.signal, page.tab.ended])).finally(() => page.tab.close());
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#controller.abort(cancelled());
  }

  async #listen({ tab, network }: LivePage): Promise<void> {
    const stop = (): void => {
      // Calls also go unanswered while we wait for a server, which is not the page's fault.
      const isWaiting = tab.contents.isLoadingMainFrame() && tab.contents.isWaitingForResponse();
      if (!isWaiting) this.#controller.abort(hung(this.name));
    };
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { signal: tab.ended });
      const alarm = setTimeout(stop, HUNG_SHARE * this.#seconds * 1000);
      // A navigation may take the document away in the middle of the call.
      const elements = await tab.run('countElements').catch(() => 0);
      clearTimeout(alarm);
      if (elements > LIMITS.elements) this.#controller.abort(tooManyElements(this.name));
      if (network.receivedBytes > LIMITS.assetBytes) this.#controller.abort(tooHeavy());
    }
  }
}
