import { pathOf } from '../segment/read';
import type { Region, RegionId, RegionTree } from '../segment/region';
import type { Solved } from './matcher';
import type { Search } from './search/problem';

interface Kept {
  /** All that pins asked of the two insides. */
  demands: string;
  search: Search;
  solved: Solved;
}

/** Solved problems, kept from one correction to the next. A memory serves one set of weights. */
export class Memory {
  private readonly kept = new WeakMap<Region, WeakMap<Region, Kept>>();

  /** The last solution for these two regions if nothing that it depends on has changed, or else a new one. */
  recall(from: Region, to: Region, { demands, search }: Omit<Kept, 'solved'>, solve: () => Solved): Solved {
    let row = this.kept.get(from);
    if (!row) this.kept.set(from, (row = new WeakMap()));
    const last = row.get(to);
    if (last?.demands === demands && last.search === search) return last.solved;
    const solved = solve();
    row.set(to, { demands, search, solved });
    return solved;
  }
}

/** For each region, the demands made within it, as text. Where a section goes has no bearing on its inside. */
export function demandsWithin(tree: RegionTree, demands: Iterable<[RegionId, unknown]>): Map<RegionId, string> {
  const within = new Map<RegionId, string>();
  for (const [id, demand] of demands) {
    const around = pathOf(tree, id).filter((region) => region.id !== id || region.parent !== 0);
    for (const owner of [0, ...around.map((region) => region.id)]) {
      within.set(owner, `${within.get(owner) ?? ''}${id}:${demand},`);
    }
  }
  return within;
}
