import type { Page } from './page';

export const DEVICES = ['desktop', 'phone'] as const;

export type Device = (typeof DEVICES)[number];

export const VIEWPORTS: Record<Device, { width: number; height: number }> = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
};

/** `/assets/<sha256 of the bytes>.<extension>`: how frozen HTML and CSS name every file that they use. */
export type AssetPath = string;

/** Matches each asset path in a text. */
export const ASSET_PATHS = /\/assets\/[0-9a-f]{64}\.[a-z0-9]+/g;

/** One horizontal strip of a page's screenshot, in page pixels. */
export interface Tile {
  y: number;
  height: number;
  picture: AssetPath;
}

export interface PageMetadata {
  title: string;
  description: string;
  lang: string;
  favicon?: AssetPath;
}

/** A page captured once and never fetched again. */
export interface Snapshot {
  /** Hash of the device and the frozen HTML. */
  id: string;
  /** The address or path as it was given. */
  source: string;
  /** Where the page was in the end, after redirects. */
  url: string;
  device: Device;
  metadata: PageMetadata;
  /**
   * Script-free, with shadow trees flattened. Every stylesheet is a `<link>` to an asset that holds its source text
   * with imports inlined. An `<img>` has one `src` and no `srcset`. Links within the page are `#fragment`; other links
   * and form targets are absolute.
   */
  html: string;
  /** Every asset that the HTML, its stylesheets and the tiles name. */
  assets: AssetPath[];
  page: Page;
  /** Empty when the capture was asked for no screenshot. */
  tiles: Tile[];
  warnings: string[];
}
