import { describePage } from '../../core/distance/describe-page';
import { DEFAULT_LOOK_SHARE } from '../../core/distance/descriptor';
import type { DesignFilter } from '../../core/distance/design';
import { EXACT_AT_ONCE, type Listing, type Ranking, type RankOptions } from '../../core/distance/rank';
import type { Library } from '../library/library';

type Sort = Omit<RankOptions, 'exact'> & { snapshotId: string };

let hasRanked = false;

/** With no `sort`, the newest are first and there are no distances. */
export async function listGallery(library: Library, filter: DesignFilter, sort?: Sort): Promise<Listing> {
  const ranking = sort
    ? await rank(library, filter, sort)
    : { ids: await library.read('listDesignIds', filter), distances: [] };
  const top = await library.read('getDesigns', ranking.ids.slice(0, EXACT_AT_ONCE));
  // A process's first ranking is three times as slow, until V8 has compiled it, so that one is made before anyone waits.
  if (!hasRanked && top[0]) {
    const { snapshotId } = top[0];
    rank(library, filter, { snapshotId, lookShare: DEFAULT_LOOK_SHARE, order: 'nearest' }).catch(() => {});
  }
  return { ...ranking, top };
}

async function rank(library: Library, filter: DesignFilter, sort: Sort): Promise<Ranking> {
  hasRanked = true;
  const from =
    (await library.read('findDescriptor', sort.snapshotId)) ??
    describePage((await library.read('getSnapshot', sort.snapshotId)).page);
  return library.read('rankGallery', from, filter, { ...sort, exact: EXACT_AT_ONCE });
}
