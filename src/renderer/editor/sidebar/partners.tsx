import { LayoutTemplate, Search } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { Candidate } from '../../../core/match/mapping';
import { regionAt } from '../../../core/segment/read';
import type { RegionId } from '../../../core/segment/region';
import { api } from '../../bridge/api';
import { Button, Dialog, TextField } from '../../controls';
import { pagesOf, useWorkspace } from '../../projects/workspace';
import { reportError } from '../../shell/toasts';
import { reveal } from '../canvas/cameras';
import { targetsFor } from '../canvas/scene';
import { tagOf, type Board, type Place } from '../state/board';
import { match, noMatch } from '../state/corrections';
import { nameOf } from '../state/regions';
import { stepReview } from '../state/review';
import { setHover, useEditor } from '../state/store';
import { RegionPicture } from './region-picture';

const NEXT_BEST = 3;
const MAX_LISTED = 60;
const PLAIN = 'A plain block in the layout’s style';

/** Where a content region goes and why, and where else it could go. */
export function Partners({ board, id, badge }: { board: Board; id: RegionId; badge: ReactNode }): ReactElement {
  const candidates = useCandidates(id);
  const [isChoosing, setIsChoosing] = useState(false);
  const link = board.linkOf.get(id);
  const current = link && link.how !== 'dropped' ? link.layout : undefined;
  const reasons = candidates.find(({ layout }) => layout === current)?.reasons ?? [];
  const others = candidates.filter(({ layout }) => layout !== current).slice(0, NEXT_BEST);
  const placeOf = (layout: RegionId | null): Place | undefined =>
    layout === null ? undefined : { side: 'layout', id: layout };

  function choose(layout: RegionId | null): void {
    setIsChoosing(false);
    setHover(undefined);
    if (layout === null) noMatch([id]);
    else {
      match(id, layout);
      reveal('layout', regionAt(board.layout, layout).box);
    }
    stepReview('answered');
  }

  return (
    <>
      <div className="inspector-group">
        <div className="row">
          <h3 className="grow">Goes into</h3>
          {badge}
        </div>
        {current === undefined ? (
          <p className="muted">{link ? 'Nothing: it is not on the page.' : 'It moves with the region around it.'}</p>
        ) : (
          <PartnerRow board={board} place={placeOf(current)} note={link?.how === 'copy' ? 'A copy of it' : undefined} />
        )}
        {reasons.length > 0 && !link?.pinned && (
          <p className="inspector-why muted">Chosen mostly for: {reasons.join('; ').toLowerCase()}.</p>
        )}
      </div>
      <div className="inspector-group" role="group" aria-label="Next best">
        <div className="row">
          <h3 className="grow">Next best</h3>
          <Button variant="quiet" icon={Search} onPress={() => setIsChoosing(true)}>
            Choose…
          </Button>
        </div>
        {others.map(({ layout }) => (
          <PartnerRow
            key={layout}
            board={board}
            place={placeOf(layout)}
            note={usageOf(board, layout)}
            onPress={() => choose(layout)}
          />
        ))}
      </div>
      {isChoosing && <Chooser board={board} id={id} onChoose={choose} onClose={() => setIsChoosing(false)} />}
    </>
  );
}

function usageOf(board: Board, layout: RegionId | null): string {
  const labels = board.linksTo.get(layout)?.map(({ content }) => tagOf(board, content).label);
  return labels ? `Used by ${labels.join(', ')}` : 'Not used yet';
}

/** Asked for once the arrangement is in step with the document, which spares the worker a stale question. */
function useCandidates(region: RegionId): Candidate[] {
  const id = useWorkspace(({ project }) => project?.id);
  const document = useEditor((editor) => editor.arranged);
  const [candidates, setCandidates] = useState<Candidate[]>([]);
  useEffect(() => {
    if (!id || !document || document !== useWorkspace.getState().project?.document) return undefined;
    let isWanted = true;
    api('editor.candidates', { id, document, region }).then((found) => isWanted && setCandidates(found), reportError);
    return () => void (isWanted = false);
  }, [id, document, region]);
  return candidates;
}

interface PartnerRowProps {
  board: Board;
  /** None for content that is set in the kit. */
  place?: Place;
  note?: string;
  onPress?: () => void;
}

export function PartnerRow({ board, place, note, onPress }: PartnerRowProps): ReactNode {
  const page = useWorkspace(({ project }) => project && place && pagesOf(project)[place.side]);
  const region = place && board[place.side].regions[place.id];
  if (place && !region) return null;
  const body = (
    <>
      {page && region ? (
        <RegionPicture page={page} region={region} />
      ) : (
        <span className="region-picture muted">
          <LayoutTemplate />
        </span>
      )}
      <span className="grow partner-words">
        <span className="truncate">{place ? nameOf(board[place.side], place.id) : 'No match'}</span>
        <span className="truncate muted">{place ? note : PLAIN}</span>
      </span>
    </>
  );
  if (!onPress) return <div className="row partner">{body}</div>;
  return (
    <Aria.Button
      className="row partner plain-button"
      onPress={onPress}
      onHoverChange={(isHovered) => setHover(isHovered ? place : undefined)}
    >
      {body}
    </Aria.Button>
  );
}

interface ChooserProps {
  board: Board;
  id: RegionId;
  onChoose: (layout: RegionId) => void;
  onClose: () => void;
}

/** Any partner at all, without a pointer. */
function Chooser({ board, id, onChoose, onClose }: ChooserProps): ReactElement {
  const [query, setQuery] = useState('');
  const found = targetsFor(board, id).filter((target) =>
    nameOf(board.layout, target).toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <Dialog title="Choose a partner" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (found[0] !== undefined) onChoose(found[0]);
        }}
      >
        <TextField
          label="Find in the layout"
          placeholder="Find in the layout"
          icon={Search}
          value={query}
          onChange={setQuery}
          autoFocus
        />
      </form>
      <div className="chooser">
        {found.slice(0, MAX_LISTED).map((target) => (
          <PartnerRow
            key={target}
            board={board}
            place={{ side: 'layout', id: target }}
            note={usageOf(board, target)}
            onPress={() => onChoose(target)}
          />
        ))}
        {found.length > MAX_LISTED && <p className="muted">Type to find the other {found.length - MAX_LISTED}.</p>}
        {found.length === 0 && <p className="muted">The layout has no such region of this kind.</p>}
      </div>
    </Dialog>
  );
}
