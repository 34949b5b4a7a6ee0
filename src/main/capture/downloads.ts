import { LIMITS } from '../../core/capture/frozen-page';
import { withoutFragment, withoutLogin } from '../../core/capture/addresses';
import type { AssetPath } from '../../core/page/snapshot';
import type { AssetStore } from '../library/assets';
import { tooHeavy } from './failures';
import type { LivePage } from './live-page';
import { requestFollowing } from './request';
import { extensionOf } from './sniff';

export interface Download {
  bytes: Buffer;
  mediaType: string;
}

/** When no file has made progress for this long, those that are left count as missing. */
const STALL_MS = 8000;
const ACCEPT = 'image/avif,image/webp,image/*,text/css,*/*;q=0.8';
const MAX_NAMED_FAILURES = 10;

/** Fetches each of a page's files once, as the page would, and keeps count of their size. */
export class Downloads {
  readonly #downloads = new Map<string, Promise<Download | undefined>>();
  readonly #stored = new Map<string, Promise<AssetPath | undefined>>();
  readonly #missing = new Set<string>();
  #bytes = 0;
  #stall = new AbortController();
  #stallTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly page: LivePage,
    private readonly assets: AssetStore,
  ) {}

  get warnings(): string[] {
    const names = [...new Set([...this.#missing, ...this.page.abandoned])]
      .map((url) => withoutLogin(url).replace(`${this.page.site.localOrigin}/`, ''))
      .sort();
    const others = names.length - MAX_NAMED_FAILURES;
    const named = names.slice(0, MAX_NAMED_FAILURES).map((name) => `${name} did not load.`);
    return others > 0 ? [...named, `${others} more files did not load.`] : named;
  }

  noteMissing(url: string): void {
    if (url.startsWith('http')) this.#missing.add(url);
  }

  read(address: string): Promise<Download | undefined> {
    const url = address.startsWith('data:') ? address : withoutFragment(address);
    if (!this.#downloads.has(url)) this.#downloads.set(url, this.#download(url));
    return this.#downloads.get(url)!;
  }

  /** Stores a picture, font or recording. Anything else that a page points at stays out of the library. */
  store(url: string): Promise<AssetPath | undefined> {
    const put = async (): Promise<AssetPath | undefined> => {
      const bytes = (await this.read(url))?.bytes;
      const extension = bytes && extensionOf(bytes);
      if (!extension) return undefined;
      // A fragment picks a view of an SVG, or a filter or mask in it.
      const fragment = extension === 'svg' && !url.startsWith('data:') ? /#[\w-]+$/.exec(url)?.[0] : '';
      return (await this.assets.put(bytes, extension)) + (fragment ?? '');
    };
    if (!this.#stored.has(url)) this.#stored.set(url, put());
    return this.#stored.get(url)!;
  }

  async #download(url: string): Promise<Download | undefined> {
    const chunks: Uint8Array[] = [];
    let response: Response | undefined;
    this.#noteProgress();
    try {
      response = await this.#request(url);
      if (response?.status === 413 && url.startsWith(`${this.page.site.localOrigin}/`)) this.#bytes = Infinity;
      if (Number(response?.headers.get('content-length')) > LIMITS.assetBytes) this.#bytes = Infinity;
      for await (const chunk of (response?.ok && response.body) || []) {
        if ((this.#bytes += chunk.length) > LIMITS.assetBytes) break;
        chunks.push(chunk);
        this.#noteProgress();
      }
    } catch {
      response = undefined;
    }
    if (this.#bytes > LIMITS.assetBytes) throw tooHeavy();
    if (!response?.ok) return undefined;
    return { bytes: Buffer.concat(chunks), mediaType: response.headers.get('content-type') ?? '' };
  }

  #noteProgress(): void {
    if (this.#stall.signal.aborted) this.#stall = new AbortController();
    clearTimeout(this.#stallTimer);
    this.#stallTimer = setTimeout(this.#stall.abort.bind(this.#stall), STALL_MS).unref();
  }

  #request(url: string): Promise<Response> | undefined {
    const { site, tab, abandoned } = this.page;
    if (url.startsWith('data:')) return fetch(url);
    if (!/^https?:/.test(url) || abandoned.has(url)) return undefined;
    const signal = AbortSignal.any([tab.ended, this.#stall.signal]);
    const headers = { accept: ACCEPT, referer: `${new URL(site.url).origin}/` };
    return site.serve?.(url) ?? requestFollowing(tab.contents.session, url, { headers, signal });
  }
}
