import { Check, ChevronRight, CircleHelp, EyeOff } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useShallow } from 'zustand/shallow';
import type { Link } from '../../../core/plan/plan';
import type { Side } from '../../../core/project/edit';
import type { RegionId, RegionTree } from '../../../core/segment/region';
import { Segmented } from '../../controls';
import { isDoubtful, partnersOf, type Place } from '../state/board';
import { innerOf, levelsOf, nameOf } from '../state/regions';
import { deselect, select } from '../state/selection';
import { setHover, useEditor, type Selection } from '../state/store';
import { RegionName } from './region-name';

const SIDE_OPTIONS = [
  { value: 'content', label: 'Content' },
  { value: 'layout', label: 'Layout' },
] as const;

/** The canvas as a tree, for the keyboard and for screen readers. */
export function Outline(): ReactElement {
  // Not the whole board, for then each correction would rebuild the tree.
  const trees = useEditor(
    useShallow(({ board }) => ({ content: board?.content, layout: board?.layout }) as Record<Side, RegionTree>),
  );
  const order = useEditor(useShallow(({ board }) => board?.order ?? []));
  const selection = useEditor((editor) => editor.selection);
  const [side, setSide] = useState<Side>(selection?.side ?? 'content');
  const [expanded, setExpanded] = useState(new Set<Aria.Key>());
  const [followed, setFollowed] = useState<Selection>();
  // A selection made elsewhere opens its own levels and no others.
  if (selection !== followed) {
    setFollowed(selection);
    if (selection) {
      setSide(selection.side);
      setExpanded(new Set(selection.ids.flatMap((id) => levelsOf(trees[selection.side], id).slice(0, -1))));
    }
  }

  function choose(keys: Aria.Selection): void {
    const ids = keys === 'all' ? trees[side].sections : ([...keys] as RegionId[]);
    if (ids.length > 1) useEditor.setState({ selection: { side, ids } });
    else if (ids[0] === undefined) deselect();
    else select({ side, id: ids[0] });
    setFollowed(useEditor.getState().selection);
  }
  // Rows are made only for open levels, so that the tree stays small however large the page is.
  const rowOf = (id: RegionId, isShown: boolean): ReactElement => (
    <Row key={id} name={nameOf(trees[side], id)} place={{ side, id }}>
      {isShown &&
        innerOf(trees[side], id)
          .slice(0, expanded.has(id) ? undefined : 1)
          .map((inner) => rowOf(inner, expanded.has(id)))}
    </Row>
  );

  return (
    <div className="outline">
      <Segmented
        label="Page to outline"
        value={side}
        options={SIDE_OPTIONS}
        onChange={(chosen) => {
          setSide(chosen);
          setExpanded(new Set());
        }}
      />
      <Aria.Tree
        key={side}

        aria-label={`Regions of the ${side}`}
        selectionMode="multiple"
        selectionBehavior="replace"
        selectedKeys={selection?.side === side ? selection.ids : []}
        onSelectionChange={choose}
        expandedKeys={expanded}
        onExpandedChange={setExpanded}
      >
        {(side === 'content' ? order : trees.layout.sections).map((id) => rowOf(id, true))}
      </Aria.Tree>
    </div>
  );
}

function Row({ name, place, children }: { name: string; place: Place; children: ReactNode }): ReactElement {
  return (
    <Aria.TreeItem
      id={place.id}
      className="outline-row"
      textValue={name}
      onHoverChange={(isHovered) => setHover(isHovered ? place : undefined)}
    >
      <Aria.TreeItemContent>
        <Aria.Button slot="chevron" className="outline-chevron">
          <ChevronRight />
        </Aria.Button>
        <RowState place={place} />
      </Aria.TreeItemContent>
      {children}
    </Aria.TreeItem>
  );
}

function scrollToRow(part: HTMLElement | null): void {
  part?.closest('[role="row"]')?.scrollIntoView({ block: 'nearest' });
}

function RowState({ place }: { place: Place }): ReactNode {
  const board = useEditor((editor) => editor.board);
  const isSelected = useEditor(({ selection }) => selection?.side === place.side && selection.ids.at(-1) === place.id);
  // After a merge, a row outlives its region for a moment.
  if (!board?.[place.side].regions[place.id]) return null;
  const link = place.side === 'content' ? board.linkOf.get(place.id) : undefined;
  const [partner] = partnersOf(board, place);
  const state = partner ? `Matched with ${nameOf(board[partner.side], partner.id)}` : 'No match';
  return (
    <>
      <RegionName board={board} place={place} />
      <span ref={isSelected ? scrollToRow : undefined} className="unseen">
        {state}
      </span>
      <StateIcon link={link} />
    </>
  );
}

function StateIcon({ link }: { link?: Link }): ReactNode {
  if (link?.how === 'dropped')
    return <EyeOff className="outline-state muted" role="img" aria-label="Not on the page" data-dropped />;
  if (link?.pinned) return <Check className="outline-state" role="img" aria-label="Set by you" data-tone="accent" />;
  return (
    isDoubtful(link) && <CircleHelp className="outline-state" role="img" aria-label="Doubtful" data-tone="warning" />
  );
}
