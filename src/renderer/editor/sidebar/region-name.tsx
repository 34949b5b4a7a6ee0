import type { ReactElement } from 'react';
import { regionAt } from '../../../core/segment/read';
import { partnersOf, tagOf, type Board, type Place } from '../state/board';
import { excerptFor, roleName } from '../state/regions';

/** A region's tag, kind and first words, for a row. */
export function RegionName({ board, place }: { board: Board; place: Place }): ReactElement {
  const tree = board[place.side];
  const [partner] = partnersOf(board, place);
  const owner = place.side === 'content' ? place : partner;
  const tag = owner && tagOf(board, owner.id);
  return (
    <>
      <span className="region-tag" style={{ background: partner && tag?.color }} data-unmatched={!partner || undefined}>
        {tag?.label ?? '–'}
      </span>
      <span className="grow truncate">
        {roleName(regionAt(tree, place.id).role)} <span className="muted">{excerptFor(tree, place.id)}</span>
      </span>
    </>
  );
}
