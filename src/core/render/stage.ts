import type { RegionId, RegionTree } from '../segment/region';
import type { Looks } from './kit/looks';
import type { Source } from './source';

/** What every step of rendering works with. */
export interface Stage {
  source: Source;
  layout: RegionTree;
  looks: Looks;
  /** Whether a region of the content is to be left out. */
  isDropped: (id: RegionId) => boolean;
}
