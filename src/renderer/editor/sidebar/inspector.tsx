import { ArrowDown, ArrowUp, Combine, MousePointerClick, RotateCcw, Split } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Link } from '../../../core/plan/plan';
import { Badge } from '../../controls';
import { CommandButton } from '../../shell/command-controls';
import { isDoubtful, partnersOf, type Board, type Place } from '../state/board';
import { selectedPlace, type Selection } from '../state/store';
import './inspector.css';
import { OwnWords } from './own-words';
import { PartnerRow, Partners } from './partners';
import { select } from '../state/selection';
import { RegionName } from './region-name';

/** What can be seen of the selection, and done to it. */
export const Inspector = memo(function Inspector({
  board,
  selection,
}: {
  board: Board;
  selection?: Selection;
}): ReactElement {
  const place = selectedPlace({ selection });
  if (!selection || !place) {
    return (
      <section className="inspector inspector-hint" aria-label="Inspector">
        <MousePointerClick />
        <p className="muted">
          To correct a match, click a region of the content, then its partner in the layout. Double-click the result to
          edit a text or swap a picture.
        </p>
      </section>
    );
  }
  const isOne = selection.ids.length === 1;
  const isContent = place.side === 'content';
  return (
    <section className="inspector" aria-label="Inspector" data-filled>
      <div className="inspector-head">
        <h2 className="row">
          {isOne ? <RegionName board={board} place={place} /> : `${selection.ids.length} regions`}
        </h2>
        <div className="inspector-actions" role="group" aria-label="Corrections">
          {isContent && (
            <div className="row">
              <CommandButton id="confirm" text="Confirm" />
              <CommandButton id="no-match" text="No match" />
              <CommandButton id="leave-out" text="Leave out" />
            </div>
          )}
          <div className="row">
            <CommandButton id="split" icon={Split} />
            <CommandButton id="merge" icon={Combine} />
            <CommandButton id="move-up" icon={ArrowUp} />
            <CommandButton id="move-down" icon={ArrowDown} />
            <span className="grow" />
            <CommandButton id="reset" icon={RotateCcw} />
          </div>
        </div>
      </div>
      <div className="inspector-body">
        {isOne && isContent && (
          <>
            <OwnWords key={`words ${place.id}`} board={board} id={place.id} />
            <Partners
              key={place.id}
              board={board}
              id={place.id}
              badge={<Certainty link={board.linkOf.get(place.id)} />}
            />
          </>
        )}
        {isOne && !isContent && <Holds board={board} place={place} />}
      </div>
    </section>
  );
});

function Certainty({ link }: { link?: Link }): ReactElement | undefined {
  if (link?.pinned) return <Badge tone="accent">Set by you</Badge>;
  if (!link || link.how === 'dropped') return undefined;
  return isDoubtful(link) ? <Badge tone="warning">Doubtful</Badge> : <Badge tone="good">Likely</Badge>;
}

function Holds({ board, place }: { board: Board; place: Place }): ReactElement {
  const partners = partnersOf(board, place);
  return (
    <div className="inspector-group">
      <h3>Filled with</h3>
      {partners.length === 0 && <p className="muted">Nothing, so it is not in the result.</p>}
      {partners.map((partner) => (
        <PartnerRow key={partner.id} board={board} place={partner} onPress={() => select(partner)} />
      ))}
    </div>
  );
}
