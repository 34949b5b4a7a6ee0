import { GripVertical, Inbox, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { pathOf } from '../../../core/segment/read';
import type { RegionId } from '../../../core/segment/region';
import { IconButton } from '../../controls';
import { RegionName } from '../sidebar/region-name';
import type { Board } from '../state/board';
import { putBack } from '../state/corrections';
import { nameOf } from '../state/regions';
import { select } from '../state/selection';
import { useEditor } from '../state/store';

function unplacedIn({ content, linkOf }: Board): RegionId[] {
  const isDropped = (id: RegionId): boolean => linkOf.get(id)?.how === 'dropped';
  return [...linkOf.keys()]
    .filter(
      (id) =>
        isDropped(id) &&
        !pathOf(content, id)
          .slice(1)
          .some((outer) => isDropped(outer.id)),
    )
    .sort((a, b) => a - b);
}

/** Content that is not on the page. */
export function Tray(): ReactNode {
  const board = useEditor((editor) => editor.board);
  const unplaced = board ? unplacedIn(board) : [];
  if (!board || unplaced.length === 0) return null;
  return (
    <section className="tray" aria-label="Not on the page">
      <div className="row">
        <Inbox />
        <h3>Not on the page</h3>
        <p className="grow muted truncate">Drag onto the layout or the result</p>
      </div>
      <ul>
        {unplaced.map((id) => (
          <li
            key={id}
            className="row"
            draggable
            onDragStart={() => useEditor.setState({ dragged: id })}
            onDragEnd={() => useEditor.setState({ dragged: undefined })}
          >
            <GripVertical className="muted" />
            <Aria.Button className="row grow plain-button" onPress={() => select({ side: 'content', id })}>
              <RegionName board={board} place={{ side: 'content', id }} />
            </Aria.Button>
            <IconButton icon={Undo2} label={`Put back ${nameOf(board.content, id)}`} onPress={() => putBack(id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
