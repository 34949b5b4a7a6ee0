import { EventEmitter, once } from 'node:events';
import type { Tab } from '../browser/tab';

/** Streams and beacons, which need not end before the page is complete. */
const BACKGROUND_TYPES = new Set(['Media', 'EventSource', 'WebSocket', 'Ping', 'Prefetch', 'Manifest', 'Other']);
const BLOCKING = /Script|Stylesheet/;
/** A request that has been silent this long is a long poll or a dead tracker. */
const PATIENCE_MS = 5000;
/** One that trickles on for this long is a stream. */
const MAX_REQUEST_MS = 15_000;

interface RequestEvent {
  requestId: string;
  type?: string;
  loaderId?: string;
  dataLength?: number;
}

/** Knows which of a page's requests are under way. */
export class NetworkWatch {
  receivedBytes = 0;
  readonly abandoned = new Set<string>();
  readonly #pending = new Map<string, { url: string; type: string; started: number; heard: number }>();
  readonly #events = new EventEmitter();

  constructor(private readonly tab: Tab) {
    tab.on<RequestEvent & { request: { url: string } }>(
      'Network.requestWillBeSent',
      ({ request: { url }, requestId, loaderId, type = 'Other' }) => {
        // A worker's script has no loader, and its end is reported to the worker alone.
        if (loaderId && !BACKGROUND_TYPES.has(type))
          this.#pending.set(requestId, { url, type, started: Date.now(), heard: Date.now() });
      },
    );
    tab.on<RequestEvent>('Network.dataReceived', ({ requestId, dataLength = 0 }) => {
      const request = this.#pending.get(requestId);
      if (!request) return;
      request.heard = Date.now();
      this.receivedBytes += dataLength;
    });
    tab.on<RequestEvent>('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    tab.on<RequestEvent>('Network.loadingFailed', ({ requestId }) => this.#end(requestId));
    // Another site's frame goes on loading in a process that does not report to us.
    tab.on<RequestEvent>('Network.responseReceived', ({ requestId, type }) => {
      if (type === 'Document') this.#end(requestId);
    });
  }

  get isBusy(): boolean {
    return this.#msUntilIdle() > 0;
  }

  /** Blocks the requests that have been silent for so long, from the next load on. Tells whether there were any. */
  async abandonStalled(ms: number): Promise<boolean> {
    const stalled = [...this.#pending].filter(([, { heard, type }]) => heard < Date.now() - ms && BLOCKING.test(type));
    if (!stalled.length) return false;
    for (const [, { url }] of stalled) this.abandoned.add(url);
    this.#pending.clear();
    await this.tab.send('Network.setBlockedURLs', { urls: [...this.abandoned] });
    return true;
  }

  /** Waits until no request is worth waiting for, but not past the given time. */
  async idle(until: number): Promise<void> {
    for (;;) {
      this.tab.ended.throwIfAborted();
      const wait = Math.min(this.#msUntilIdle(), until - Date.now());
      if (wait <= 0) return;
      await once(this.#events, 'end', { signal: AbortSignal.timeout(wait) }).catch(() => {});
    }
  }

  #end(requestId: string): void {
    this.#pending.delete(requestId);
    this.#events.emit('end');
  }

  #msUntilIdle(): number {
    let latest = 0;
    for (const { started, heard } of this.#pending.values()) {
      latest = Math.max(latest, Math.min(heard + PATIENCE_MS, started + MAX_REQUEST_MS));
    }
    return latest - Date.now();
  }
}
