import { EventEmitter, once } from 'node:events';
import type { Tab } from '../browser/tab';

/** Streams and beacons, which need not end before the page is complete. */
const BACKGROUND_TYPES = new Set(['Media', 'EventSource', 'WebSocket', 'Ping', 'Prefetch', 'Manifest', 'Other']);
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

/** The protocol does not announce what the parser requests, so the page's load event stands in for all of that. */
const LOAD = 'load';

/** Knows which of a page's requests are under way. */
export class NetworkWatch {
  receivedBytes = 0;
  lastHeard = Date.now();
  readonly #pending = new Map<string, { started: number; heard: number }>();
  readonly #events = new EventEmitter();

  constructor(private readonly tab: Tab) {
    tab.on<{ frame: { parentId?: string } }>('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      this.#pending.clear();
      this.#begin(LOAD);
    });
    tab.on('Page.loadEventFired', () => this.#end(LOAD));
    tab.on<RequestEvent>('Network.requestWillBeSent', ({ requestId, loaderId, type = 'Other' }) => {
      // A worker's script has no loader, and its end is reported to the worker alone.
      if (loaderId && !BACKGROUND_TYPES.has(type)) this.#begin(requestId);
    });
    tab.on<RequestEvent>('Network.responseReceived', ({ requestId, type = 'Other' }) => {
      // Another site's frame goes on loading in a process that does not report to us.
      if (type === 'Document') this.#end(requestId);
      else if (!BACKGROUND_TYPES.has(type) && !this.#pending.has(requestId)) this.#begin(requestId);
    });
    tab.on<RequestEvent>('Network.dataReceived', ({ requestId, dataLength = 0 }) => {
      if (!this.#pending.has(requestId)) return;
      this.receivedBytes += dataLength;
      this.#hear(requestId);
    });
    tab.on<RequestEvent>('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    tab.on<RequestEvent>('Network.loadingFailed', ({ requestId }) => this.#end(requestId));
  }

  get isBusy(): boolean {
    return this.#msUntilIdle() > 0;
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

  #begin(requestId: string): void {
    this.#pending.set(requestId, { started: Date.now(), heard: 0 });
    this.#hear(requestId);
  }

  #hear(requestId: string): void {
    this.lastHeard = Date.now();
    for (const request of [this.#pending.get(requestId), this.#pending.get(LOAD)]) {
      if (request) request.heard = this.lastHeard;
    }
  }

  #end(requestId: string): void {
    this.#hear(requestId);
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
