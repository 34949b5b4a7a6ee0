import type { Box } from '../page/box';
import type { Hint, NodeId, Page } from '../page/page';

/** A region's index in `RegionTree.regions`. It changes with the segmenter, so what is stored uses a `RegionRef`. */
export type RegionId = number;

export type Role =
  // Regions that hold others.
  | 'page'
  | 'header'
  | 'hero'
  | 'section'
  | 'sidebar'
  | 'footer'
  | 'group'
  | 'navigation'
  | 'list'
  | 'item'
  // Regions that move as one.
  | 'prose'
  | 'form'
  | 'search'
  | 'table'
  | 'logo'
  | 'heading'
  | 'text'
  | 'meta'
  | 'price'
  | 'quote'
  | 'code'
  | 'link'
  | 'button'
  | 'picture'
  | 'icon'
  | 'media';

export type Zone = 'header' | 'main' | 'sidebar' | 'footer';

export interface Region {
  id: RegionId;
  /** -1 for the root. */
  parent: RegionId;
  /** In reading order. */
  children: RegionId[];
  role: Role;
  zone: Zone;
  box: Box;
  /** The outermost DOM nodes that it covers. A text run or a separator group has no element of its own. */
  nodes: NodeId[];
  /** Its children are like items: menu entries, cards, posts, tags. */
  repeat: boolean;
  /** In a menu, tab, slide or accordion that was closed, so its box is not on the screenshot. */
  closed: boolean;
  /** A picture behind other regions. As a CSS background it has a core and no nodes. */
  backdrop: boolean;
  /** The node that stands for it: its longest text, or its picture. */
  core: NodeId;
  /** What the elements that wrap it alone say of it. */
  hints: Hint[];
  wordCount: number;
}

export interface RegionTree {
  page: Page;
  /** Parents before children; the root is first. */
  regions: Region[];
  /** The header, each section, each sidebar box and the footer, in reading order. Together they hold every leaf. */
  sections: RegionId[];
}

/** Names a region by its first and last leaf node, so that the name outlives a better segmenter. */
export interface RegionRef {
  first: NodeId;
  last: NodeId;
  /** Tells a section from its only child. */
  role: Role;
}
