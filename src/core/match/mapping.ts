import type { RegionId } from '../segment/region';

/** Weights, or a mapping's feature totals, by feature id. A missing id is zero. */
export type Weights = Record<string, number>;

export interface Edge {
  content: RegionId;
  /** Null for no match. Several edges may share a region, which is then copied. */
  layout: RegionId | null;
  /** From 0 to 1, by the margin to the next best choice. */
  confidence: number;
  pinned: boolean;
  /** For a section: its host lends only its band and its title, and the kit sets the rest. */
  plain?: boolean;
}

/** One edge for each section and each region in it. A repeat is matched as its list plus one prototype item. */
export interface Mapping {
  edges: Edge[];
  /** The dot product of the weights and `features`. */
  cost: number;
  features: Weights;
}

/** Content region to the layout region it is pinned to, or to null for no match. */
export type Pins = ReadonlyMap<RegionId, RegionId | null>;

/** A partner that the model weighed for a region. */
export interface Candidate {
  layout: RegionId | null;
  cost: number;
  /** In plain words, the strongest first. */
  reasons: string[];
}
