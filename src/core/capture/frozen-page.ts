import type { Box } from '../page/box';
import type { PageMetadata } from '../page/snapshot';

export const LIMITS = { elements: 100_000, heightPx: 60_000, assetBytes: 200 * 2 ** 20 };

/** Attributes that stand in for the boundary of a flattened shadow tree or frame. Each holds the scope's number. */
export const SCOPE = { host: 'data-scope-host', inside: 'data-scope', frameTag: 'data-scope-tag' } as const;

/** A tree with styles of its own. Trees that have the same styles share a number. */
export interface Scope {
  kind: 'shadow' | 'frame';
  id: number;
}

export interface SheetSource {
  /** Where its source text is to be fetched from. */
  url?: string;
  /** Rules that follow those at `url`. */
  text: string;
  base: string;
}

/** Something that frozen HTML needs and that only the main process can fetch or make. */
export type Reference =
  | { kind: 'file'; url: string }
  | { kind: 'sheet'; source: SheetSource; scope?: Scope }
  | { kind: 'declarations'; text: string; base: string }
  | { kind: 'screenshot'; target: number; box: Box };

/** A live page's markup, in which `<token><index>;` stands for each reference. */
export interface FrozenMarkup {
  html: string;
  token: string;
  references: Reference[];
  /** Every class as `.name` and every id as `#name`. */
  names: string[];
  /** Each character of the page's text, once. */
  characters: string;
  encoding: string;
  hasScopes: boolean;
  /** It shows no text, picture or control. */
  isEmpty: boolean;
  metadata: Omit<PageMetadata, 'favicon'>;
  faviconUrl?: string;
  warnings: string[];
}
