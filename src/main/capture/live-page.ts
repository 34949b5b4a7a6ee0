import { EventEmitter, once } from 'node:events';
import type { Device } from '../../core/page/snapshot';
import probeScript from '../../inpage/probe/probe?inpage';
import type { Tab } from '../browser/tab';
import { connectSite } from './connect-site';
import * as failures from './failures';
import { takeLiveTab } from './live-tabs';
import { NetworkWatch } from './network-watch';
import type { Site } from './sites/site';

interface Frame {
  id: string;
  parentId?: string;
  unreachableUrl?: string;
}

interface DocumentResponse {
  status: number;
  mimeType: string;
}

interface LiveOptions {
  offline: boolean;
  device: Device;
  visible?: boolean;
}

const BLOCKING_PATIENCE_MS = 6000;

/** A page with its scripts running, in a window and a session that no other capture sees. */
export class LivePage {
  readonly network: NetworkWatch;
  /** How many documents the top frame has shown. */
  navigations = 0;
  /** Files that we gave up waiting for. */
  readonly abandoned = new Set<string>();
  readonly failedFrames: string[] = [];
  readonly #events = new EventEmitter();
  #frame: Frame | undefined;
  #isParsed = false;
  readonly #responses = new Map<string, DocumentResponse>();

  private constructor(
    readonly site: Site,
    readonly tab: Tab,
    private readonly offline: boolean,
  ) {
    this.network = new NetworkWatch(tab);
    tab.on<{ frame: Frame }>('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      [this.#frame, this.#isParsed] = [frame, false];
      this.navigations++;
    });
    const markParsed = (): void => {
      this.#isParsed = true;
      this.#events.emit('parsed');
    };
    tab.on('Page.domContentEventFired', markParsed);
    // Error pages, and pages whose parser was stopped, report only this.
    tab.on<{ frameId: string }>(
      'Page.frameStoppedLoading',
      ({ frameId }) => frameId === this.#frame?.id && markParsed(),
    );
    tab.on<{ type: string; frameId: string; response: DocumentResponse }>('Network.responseReceived', (event) => {
      if (event.type === 'Document') this.#responses.set(event.frameId, event.response);
    });
    tab.contents.on('did-fail-load', (_event, _code, _reason, url) => this.failedFrames.push(url));
    tab.contents.on('did-frame-navigate', (_event, url, status) => status >= 400 && this.failedFrames.push(url));
    tab.contents.on('will-navigate', (event) => {
      if (!this.mayGoTo(event.url)) event.preventDefault();
    });
  }

  static async open(site: Site, { offline, device, visible }: LiveOptions): Promise<LivePage> {
    const tab = await takeLiveTab({ visible });
    connectSite(tab, site, { offline, device });
    const page = new LivePage(site, tab, offline);
    await Promise.all([
      tab.resize(device),
      // We read files from the session's cache, so the protocol need keep no copy of them.
      tab.send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1 }),
      device === 'phone' && tab.send('Emulation.setTouchEmulationEnabled', { enabled: true }),
      // A page's policy would bind our code too, and a saved page's names hosts that it no longer comes from.
      site.isArchive || tab.send('Page.setBypassCSP', { enabled: true }),
      site.isArchive || tab.send('Page.addScriptToEvaluateOnNewDocument', { source: `{${probeScript}}` }),
    ]);
    return page;
  }

  /** Goes to the site. Throws a named failure if there is no answer, or one that no window can show. */
  async load(url = this.site.url): Promise<void> {
    const { name } = this.site;
    const { errorText, frameId } = await this.tab.send<{ errorText?: string; frameId: string }>('Page.navigate', {
      url,
    });
    if (!errorText) return;
    this.#checkResponse(frameId);
    if (errorText.includes('BLOCKED_BY_CLIENT')) {
      throw this.offline ? failures.offline(name) : failures.privateAddress(name);
    }
    if (errorText.includes('ERR_ABORTED')) {
      throw this.#responses.get(frameId)?.status === 204 ? failures.emptyPage(name) : failures.notAPage(name, '');
    }
    if (errorText.includes('INVALID_AUTH_CREDENTIALS')) throw failures.httpStatus(name, 401);
    throw failures.networkError(name, errorText);
  }

  /** Waits for the present document's markup, then throws a named failure if it is an error or not a page. */
  async parsed({ acceptErrors }: { acceptErrors: boolean }): Promise<void> {
    const unblock = setInterval(() => this.#abandonStalledFiles().catch(() => {}), 500);
    try {
      while (!this.#frame || !this.#isParsed) await once(this.#events, 'parsed', { signal: this.tab.ended });
    } finally {
      clearInterval(unblock);
    }
    const { id, unreachableUrl } = this.#frame;
    if (!acceptErrors) this.#checkResponse(id);
    if (unreachableUrl) throw failures.deadEnd(this.site.name, unreachableUrl);
  }

  /** Whether another document has come since `navigations` was read. */
  async hasLeft(navigations: number): Promise<boolean> {
    // While a navigation is under way, the protocol holds this call back.
    await this.tab.send('Page.getFrameTree');
    return this.navigations !== navigations;
  }

  /** A script or a stylesheet on a dead server holds the parser up for ever, so the page is loaded again without it. */
  async #abandonStalledFiles(): Promise<void> {
    if (Date.now() - this.network.lastHeard < BLOCKING_PATIENCE_MS) return;
    const stalled = (await this.tab.run('outstandingFiles')).filter((url) => !this.abandoned.has(url));
    if (!stalled.length) return;
    for (const url of stalled) this.abandoned.add(url);
    await this.tab.send('Network.setBlockedURLs', { urls: [...this.abandoned] });
    this.tab.contents.reload();
  }

  #checkResponse(frameId: string): void {
    const response = this.#responses.get(frameId);
    if (!response || response.status === 204) return;
    if (response.status >= 400) throw failures.httpStatus(this.site.name, response.status);
    if (!response.mimeType.includes('html')) throw failures.notAPage(this.site.name, response.mimeType);
  }

  /** A saved page's scripts often send the visitor to the site that it came from; the designer chose the file. */
  mayGoTo(address: string): boolean {
    const { protocol, origin } = new URL(address);
    if (this.site.serve) return !this.site.isArchive && origin === this.site.localOrigin;
    return /^https?:$/.test(protocol);
  }
}
