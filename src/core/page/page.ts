import type { Box } from './box';

/** A node's place in the document order of the frozen page, and so its index in `Page.nodes`. */
export type NodeId = number;

/** Channels from 0 to 255, alpha from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];
export type Sides = readonly [top: number, right: number, bottom: number, left: number];

/** The part of a computed style that the engine reads. Lengths are in pixels. */
export interface Style {
  display: string;
  position: string;
  float: string;
  flexDirection: string;
  color: Rgba;
  backgroundColor: Rgba;
  backgroundImage: string;
  backgroundSize: string;
  fontFamily: string;
  fontSize: number;
  fontWeight: number;
  italic: boolean;
  underline: boolean;
  struck: boolean;
  lineHeight: number;
  letterSpacing: number;
  textTransform: string;
  textAlign: string;
  whiteSpace: string;
  margin: Sides;
  padding: Sides;
  borderWidth: Sides;
  borderColor: Rgba;
  borderRadius: string;
  boxShadow: string;
}

/** What an element's tag, ARIA role or names say of it. Structure and geometry outrank these. */
export type Hint =
  | 'header'
  | 'navigation'
  | 'main'
  | 'sidebar'
  | 'footer'
  | 'logo'
  | 'search'
  | 'heading'
  | 'button'
  | 'current'
  | 'toggle'
  | 'dialog'
  | 'date'
  | 'author'
  | 'tag'
  | 'category'
  | 'contents'
  | 'breadcrumb'
  | 'pagination'
  | 'rating'
  | 'copyright'
  // Its text is part of the document's title, or is its description.
  | 'titled'
  | 'described';

/** Where a link leads. */
export type LinkKind = 'home' | 'anchor' | 'page' | 'external' | 'contact' | 'nowhere';

/** `closed` is content that a visitor can open (a menu, tab, slide or accordion); it is measured opened. */
export type Visibility = 'shown' | 'closed' | 'hidden';

/** What an `<img>`, inline SVG, icon-font glyph or CSS background shows, as a picture that stands alone. */
export interface Graphic {
  /** An asset path or a data URL. */
  url: string;
  source: 'image' | 'svg' | 'glyph' | 'background';
  /** Natural size. */
  width: number;
  height: number;
  /** Drawn in one colour, so it can take another. */
  monochrome: boolean;
  /** Has see-through parts, like a logo or an illustration and unlike a photo. */
  cutOut: boolean;
  /** Much of it is one flat colour, like a diagram or a screenshot. */
  flat?: boolean;
  /** Mean colour of what is drawn. */
  color: Rgba;
}

export interface ElementNode {
  kind: 'element';
  id: NodeId;
  /** -1 for the root. */
  parent: NodeId;
  children: NodeId[];
  /** The last node inside this one, or its own id. */
  end: NodeId;
  tag: string;
  /** Segmenting and matching never read these, so that they also work on a text-free skeleton. */
  attributes: Record<string, string>;
  box: Box;
  /** Index into `Page.styles`. */
  style: number;
  visibility: Visibility;
  /** Hash of the tag and classes, equal among like elements. */
  signature: number;
  hints?: Hint[];
  link?: LinkKind;
  graphic?: Graphic;
}

export interface TextNode {
  kind: 'text';
  id: NodeId;
  parent: NodeId;
  /** Segmenting and matching read only its shape: letters, digits, spaces, punctuation and symbols. */
  text: string;
  box: Box;
  visibility: Visibility;
}

export type PageNode = ElementNode | TextNode;

/** A frozen page as plain data: its whole DOM, with boxes and styles. */
export interface Page {
  width: number;
  height: number;
  viewportHeight: number;
  direction: 'ltr' | 'rtl';
  body: NodeId;
  nodes: PageNode[];
  styles: Style[];
}
