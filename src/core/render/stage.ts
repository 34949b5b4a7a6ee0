import type { RegionId, RegionTree } from '../segment/region';
import type { Looks } from './kit/looks';
import type { Source } from './source';

/** What every step of rendering works with. */
export interface Stage {
  source: Source;
  layout: RegionTree;
  looks: Looks;
  /** Whether the kit is to skip a region of the content: it is left out, or pinned to a slot out of its list. */
  isDropped: (id: RegionId) => boolean;
}
