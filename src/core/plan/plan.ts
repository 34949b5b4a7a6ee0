import type { RegionId } from '../segment/region';

/** Where each piece of content goes. */
export interface Plan {
  /** In the order of the result. */
  sections: Fill[];
}

/** A content section or item, poured into a layout section or item, or into a copy of one. */
export interface Fill {
  content: RegionId;
  /** Null when it is set in the kit. */
  layout: RegionId | null;
  /** The layout's section lends only its band and its title. */
  plain?: boolean;
  /** Each of its parts, in reading order. */
  placements: Placement[];
}

export type Placement =
  | { kind: 'slot'; content: RegionId; layout: RegionId }
  | { kind: 'list'; content: RegionId; layout: RegionId; items: Fill[] }
  | { kind: 'kit'; content: RegionId }
  | { kind: 'dropped'; content: RegionId; why: 'left-out' | 'unmatched' | 'repeated' | 'decoration' };

/** One row of what a plan really does, copies included: what the canvas draws. */
export interface Link {
  content: RegionId;
  layout: RegionId | null;
  how: 'slot' | 'copy' | 'kit' | 'dropped';
  confidence: number;
  pinned: boolean;
}
