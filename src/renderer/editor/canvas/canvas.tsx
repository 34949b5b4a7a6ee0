import { useLayoutEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { Group, Layer, Stage } from 'react-konva';
import { overlapX, overlapY, type Box } from '../../../core/page/box';
import type { Snapshot } from '../../../core/page/snapshot';
import type { Side } from '../../../core/project/edit';
import { regionAt } from '../../../core/segment/read';
import { useSize } from '../../controls';
import { partnersOf, PLAIN_COLOR, tagOf, type Place } from '../state/board';
import { selectedPlace, useEditor } from '../state/store';
import { toCanvas, type Pane, type Point } from './camera';
import { setPanes, SIDES, useCameras } from './cameras';
import { PagePicture } from './page-picture';
import { placeLabels } from './place-labels';
import { anchorOf, Highlight, LinkLine, RegionLabel, RegionMark } from './region-marks';
import { marksOf, type Mark } from './scene';
import { useGestures } from './use-gestures';

/** Keeps two zoomed pages from running together. */
const GUTTER = 9;

type Panes = Record<Side, Pane>;

/** Both pages on one stage, each under its own camera, so that a link can run from one to the other. */
export function Canvas({ pages }: { pages: Record<Side, Snapshot> }): ReactElement {
  const board = useEditor((editor) => editor.board!);
  const [place, { width, height }] = useSize();
  const selection = useEditor((editor) => editor.selection);
  const marks = useMemo(() => marksOf(board, selection), [board, selection]);
  const { content, layout } = pages;
  const panes = useMemo(() => {
    const paneOf = ({ page }: Snapshot, x: number): Pane => ({
      frame: { x, y: 0, width: (width - GUTTER) / 2, height },
      page: { width: page.width, height: page.height },
    });
    return { content: paneOf(content, 0), layout: paneOf(layout, (width + GUTTER) / 2) };
  }, [content, layout, width, height]);
  useLayoutEffect(() => setPanes(panes), [panes]);
  const { handlers, pointer } = useGestures(board, marks, panes);

  return (
    <div
      ref={place}
      className="canvas"
      role="img"
      aria-label="Both pages with their matches. The outline has the same for the keyboard."
      {...handlers}
    >
      {width > 0 && (
        <Stage width={width} height={height} listening={false}>
          <Layer listening={false}>
            {SIDES.map((side) => (
              <Page key={side} side={side} page={pages[side]} pane={panes[side]} marks={marks[side]} />
            ))}
          </Layer>
          <Layer listening={false}>
            <Pointing panes={panes} pointer={pointer} />
          </Layer>
        </Stage>
      )}
    </div>
  );
}

function Page({ side, page, pane, marks }: { side: Side; page: Snapshot; pane: Pane; marks: Mark[] }): ReactElement {
  const camera = useCameras(({ cameras }) => cameras[side]);
  const { frame } = pane;
  const inSight = marks
    .map((mark) => ({ mark, frame, box: toCanvas(pane, camera, mark.box) }))
    .filter(({ box }) => overlapX(box, frame) > 0 && overlapY(box, frame) > 0)
    .sort((a, b) => Number(b.mark.isSelected) - Number(a.mark.isSelected));
  const spots = placeLabels(
    inSight.map(({ mark, box }) => ({ ...mark, box })),
    frame,
  );
  return (
    <Group clip={frame}>
      <PagePicture name={`${side}-page`} tiles={page.tiles} pane={pane} camera={camera} />
      {inSight.toReversed().map((props) => (
        <RegionMark key={props.mark.id} name={`${side}-region`} {...props} />
      ))}
      {inSight.map(
        ({ mark }, index) =>
          spots[index] && (
            <RegionLabel key={`label ${mark.id}`} name={`${side}-label`} mark={mark} box={spots[index]} />
          ),
      )}
    </Group>
  );
}

/** What follows the pointer and the selection: highlights, and links. */
function Pointing({ panes, pointer }: { panes: Panes; pointer?: Point }): ReactNode {
  const { cameras } = useCameras();
  const hover = useEditor((editor) => editor.hover);
  const dragged = useEditor((editor) => editor.dragged);
  const selected = selectedPlace({ selection: useEditor((editor) => editor.selection) });
  // Not a prop: Konva's tree renders on its own, and the ids above must be of this very board.
  const board = useEditor((editor) => editor.board);
  if (!board) return null;
  const boxOf = ({ side, id }: Place): Box => toCanvas(panes[side], cameras[side], regionAt(board[side], id).box);
  const anchor = (place: Place): Point =>
    anchorOf(boxOf(place), panes[place.side].frame, place.side === 'content' ? 'right' : 'left');
  const isDrawn = ({ side, id }: Place): boolean => !regionAt(board[side], id).closed;

  const source = dragged ?? (selected?.side === 'content' ? selected.id : undefined);
  const isAiming = hover?.side === 'layout' && source !== undefined;
  const lit = hover ? [hover, ...(isAiming ? [] : partnersOf(board, hover))] : [];
  const owner = isAiming ? source : lit.find(({ side }) => side === 'content')?.id;
  const color = owner === undefined ? PLAIN_COLOR : tagOf(board, owner).color;
  const pairs =
    selected && dragged === undefined
      ? partnersOf(board, selected).map(
          (partner) => (selected.side === 'content' ? [selected, partner] : [partner, selected]) as [Place, Place],
        )
      : [];
  return (
    <>
      {lit.filter(isDrawn).map((place) => (
        <Group key={place.side + place.id} clip={panes[place.side].frame}>
          <Highlight box={boxOf(place)} color={color} />
        </Group>
      ))}
      {pairs
        .filter((pair) => pair.every(isDrawn))
        .map(([from, to]) => (
          <LinkLine key={from.id} from={anchor(from)} to={anchor(to)} color={tagOf(board, from.id).color} />
        ))}
      {dragged !== undefined && pointer && (
        <LinkLine from={anchor({ side: 'content', id: dragged })} to={pointer} color={tagOf(board, dragged).color} />
      )}
    </>
  );
}
