import { setTimeout as sleep } from 'node:timers/promises';
import { unlessAborted } from '../browser/abort';
import type { Tab } from '../browser/tab';
import { cancelled, hung, timedOut } from './failures';

export const DEFAULT_TIMEOUT_SECONDS = 60;
const HEARTBEAT_MS = 500;
/** A page that has answered nothing for this share of the time allowed is stuck in a script. */
const HUNG_SHARE = 0.25;

/** Ends a capture, with a named failure, when it is cancelled, runs out of time or hangs. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #timer: NodeJS.Timeout;
  readonly #seconds: number;

  constructor(
    private readonly name: string,
    { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, signal }: { timeoutSeconds?: number; signal?: AbortSignal },
  ) {
    if (signal?.aborted) throw cancelled();
    this.#seconds = timeoutSeconds;
    this.#timer = setTimeout(() => this.#controller.abort(timedOut(name, timeoutSeconds)), timeoutSeconds * 1000);
    signal?.addEventListener('abort', () => this.#controller.abort(cancelled()), { signal: this.signal });
  }

  /** Runs work on a live page while listening for its pulse. */
  guard<T>(tab: Tab, work: () => Promise<T>): Promise<T> {
    this.#listen(tab).catch(() => {});
    return unlessAborted(work(), AbortSignal.any([this.signal, tab.ended]));
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#controller.abort(cancelled());
  }

  async #listen(tab: Tab): Promise<void> {
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { signal: tab.ended });
      const stop = (): void => {
        // Calls also go unanswered while we wait for a server, which is not the page's fault.
        if (!tab.contents.isWaitingForResponse()) this.#controller.abort(hung(this.name));
      };
      const alarm = setTimeout(stop, HUNG_SHARE * this.#seconds * 1000);
      await tab.send('Runtime.evaluate', { expression: '0' }).finally(() => clearTimeout(alarm));
    }
  }
}
