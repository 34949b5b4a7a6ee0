import { ImageUp, RotateCcw } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { regionAt, textOf } from '../../../core/segment/read';
import type { RegionId } from '../../../core/segment/region';
import { Button, IconButton, TextField } from '../../controls';
import { useWorkspace } from '../../projects/workspace';
import type { Board } from '../state/board';
import { findEdit, restorePicture, rewrite, swapPicture } from '../state/corrections';
import { isPicture, isText } from '../state/regions';

/** Changes what a region says or shows. */
export function OwnWords({ board, id }: { board: Board; id: RegionId }): ReactNode {
  const edits = useWorkspace(({ project }) => project?.document.edits) ?? [];
  const region = regionAt(board.content, id);
  const rewritten = findEdit(board, edits, id, ['rewrite']);
  const original = textOf(board.content, id);
  const text = rewritten?.kind === 'rewrite' ? rewritten.text : original;
  if (!isText(region) && !isPicture(region)) return null;
  return (
    <div className="inspector-group">
      {isText(region) && (
        <div className="row own-words">
          <Words key={text} text={text} onChange={(words) => rewrite(id, words)} />
          {rewritten && (
            <IconButton icon={RotateCcw} label="Restore the original text" onPress={() => rewrite(id, original)} />
          )}
        </div>
      )}
      {isPicture(region) && (
        <div className="row">
          <Button icon={ImageUp} onPress={() => swapPicture(id)}>
            Swap picture…
          </Button>
          {findEdit(board, edits, id, ['swap-picture']) && (
            <IconButton icon={RotateCcw} label="Restore the original picture" onPress={() => restorePicture(id)} />
          )}
        </div>
      )}
    </div>
  );
}

function Words({ text, onChange }: { text: string; onChange: (text: string) => void }): ReactElement {
  const [draft, setDraft] = useState(text);
  const keep = (): void => (draft.trim() ? onChange(draft.trim()) : setDraft(text));
  return (
    <TextField
      label="Text"
      rows={1}
      value={draft}
      onChange={setDraft}
      onBlur={keep}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setDraft(text);
        if (event.key !== 'Enter') return;
        event.preventDefault();
        keep();
      }}
    />
  );
}
