import { ArrowRight, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { commandOf, type CommandId } from '../../preload/commands';
import { Button, IconButton, ProgressBar, Shortcut, TextField } from '../controls';
import { runCommand, useIsEnabled } from '../shell/commands';
import { RegionName } from './sidebar/region-name';
import { partnersOf } from './state/board';
import { giveReason } from './state/corrections';
import { nameOf } from './state/regions';
import { reviewQueue, stepReview, toggleReview } from './state/review';
import { selectedPlace, useEditor } from './state/store';

/** One question at a time, after the paper's Collector. */
export function ReviewBar(): ReactNode {
  const board = useEditor((editor) => editor.board);
  const review = useEditor((editor) => editor.review);
  const place = selectedPlace({ selection: useEditor((editor) => editor.selection) });
  if (!board || !review) return null;
  const done = review.seen.length;
  const total = done + reviewQueue({ board, review }).length;
  const [partner] = place ? partnersOf(board, place) : [];
  return (
    <section className="floating review-bar" aria-label="Review">
      <div className="row">
        <h2>Review</h2>
        <span className="muted">
          {done} of {total}
        </span>
        <ProgressBar label="Reviewed" fraction={total ? done / total : 1} />
        <IconButton icon={X} label="End the review" shortcut="Escape" onPress={toggleReview} />
      </div>
      {review.asksWhy ? (
        <Why />
      ) : place?.side === 'content' ? (
        <>
          <p className="row" aria-live="polite">
            <RegionName board={board} place={place} />
            <ArrowRight className="muted" aria-label="goes into" role="img" />
            <span className="grow truncate">{partner ? nameOf(board.layout, partner.id) : 'A plain block'}</span>
          </p>
          <div className="row">
            <Answer id="confirm" label={partner ? 'Match' : 'That is right'} isPrimary />
            <Answer id="no-match" label="No match" />
            <Answer id="skip" label="Skip" />
            <span className="grow truncate muted review-hint">Or click a better partner</span>
          </div>
        </>
      ) : (
        <div className="row">
          <p className="grow">{done === total ? 'Every match has been looked at.' : 'The review is paused.'}</p>
          <Button variant="primary" onPress={done === total ? toggleReview : () => stepReview('skipped')}>
            {done === total ? 'Done' : 'Go on'}
          </Button>
        </div>
      )}
    </section>
  );
}

function Answer({ id, label, isPrimary }: { id: CommandId; label: string; isPrimary?: boolean }): ReactElement {
  return (
    <Button variant={isPrimary ? 'primary' : 'secondary'} isDisabled={!useIsEnabled(id)} onPress={() => runCommand(id)}>
      {label} <Shortcut keys={commandOf(id).shortcut!} />
    </Button>
  );
}

function Why(): ReactElement {
  const [reason, setReason] = useState('');
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (reason.trim()) giveReason(reason.trim());
        stepReview('skipped');
      }}
    >
      <p>
        Why that last answer? <span className="muted">This is optional.</span>
      </p>
      <div className="row">
        <TextField
          label="Why?"
          placeholder="Both are the main heading"
          value={reason}
          onChange={setReason}
          onKeyDown={({ key }) => key === 'Escape' && stepReview('skipped')}
          autoFocus
        />
        <Button variant="primary" type="submit">
          Go on <Shortcut keys="Enter" />
        </Button>
      </div>
    </form>
  );
}
