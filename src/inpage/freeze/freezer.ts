import type { Reference, Scope } from '../../core/capture/frozen-page';

export interface FreezeOptions {
  /** The made-up origin from which a local file is served. Its addresses mean nothing outside the capture. */
  localOrigin?: string;
  /** Addresses of frames that show the browser's error page. */
  failedFrames: string[];
  /** The text of each external SVG file that a `<use>` names, by address. */
  sprites: Record<string, string>;
}

/** What is gathered while a live document is copied. */
export class Freezer {
  /** Has no window, so nothing in it loads or runs. */
  readonly inert = document.implementation.createHTMLDocument();
  readonly token = `ref${crypto.getRandomValues(new Uint32Array(2)).join('')}-`;
  readonly references: Reference[] = [];
  readonly names = new Set<string>();
  readonly scopes = new Map<string, Scope>();
  /** `<link>`s for the sheets of shadow trees and frames. */
  readonly scopedLinks: Element[] = [];
  /** Copies of what external `<use>`s draw, by address. */
  readonly symbols = new Map<string, Element>();
  /** Live elements that only a screenshot can show. */
  readonly screenshotTargets: Element[] = [];

  constructor(readonly options: FreezeOptions) {}

  /** The text that stands for a reference until the main process has resolved it. */
  refer(reference: Reference): string {
    return `${this.token}${this.references.push(reference) - 1};`;
  }

  file(address: string, base: string): string {
    return this.refer({ kind: 'file', url: URL.parse(address, base)?.href ?? '' });
  }

  screenshotOf(element: Element): string {
    const { x, y, width, height } = element.getBoundingClientRect();
    const target = this.screenshotTargets.push(element) - 1;
    return this.refer({ kind: 'screenshot', target, box: { x: x + scrollX, y: y + scrollY, width, height } });
  }

  isLocal(url: URL): boolean {
    return url.origin === this.options.localOrigin;
  }
}
