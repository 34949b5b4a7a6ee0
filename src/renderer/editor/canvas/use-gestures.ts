import {
  useEffect,
  useRef,
  useState,
  type DragEvent,
  type HTMLAttributes,
  type MouseEvent,
  type PointerEvent,
} from 'react';
import type { Side } from '../../../core/project/edit';
import { leavesOf } from '../../../core/segment/read';
import type { RegionId } from '../../../core/segment/region';
import type { Board, Place } from '../state/board';
import { match } from '../state/corrections';
import { stepReview } from '../state/review';
import { deselect, select } from '../state/selection';
import { selectedPlace, setHover, useEditor } from '../state/store';
import { panned, scaleOf, toPage, zoomed, type Pane, type Point } from './camera';
import { moveCamera, useCameras } from './cameras';
import { regionAmong, targetsFor, type Mark } from './scene';

const DRAG_START_PX = 4;
const HIT_SLACK_PX = 4;
const ZOOM_PER_WHEEL_PX = 0.01;
/** A mouse wheel's notch is far larger than a pinch's step. */
const MAX_ZOOM_WHEEL_PX = 25;

interface Press {
  at: Point;
  side: Side;
  /** The content region that a drag would carry. With none, a drag pans. */
  source?: RegionId;
  hasMoved: boolean;
}

interface Gestures {
  handlers: HTMLAttributes<HTMLElement>;
  /** Where a dragged link ends just now. */
  pointer?: Point;
}

function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function useGestures(board: Board, marks: Record<Side, Mark[]>, panes: Record<Side, Pane>): Gestures {
  const press = useRef<Press>(undefined);
  const [pointer, setPointer] = useState<Point>();
  const holdsSpace = useHeldSpace();
  const sideAt = ({ x }: Point): Side => (x < panes.layout.frame.x ? 'content' : 'layout');

  /** The content region that a press in the layout would match. */
  function sourceOf({ altKey }: MouseEvent): RegionId | undefined {
    const editor = useEditor.getState();
    const selected = selectedPlace(editor);
    return editor.dragged ?? (selected?.side === 'content' && !altKey ? selected.id : undefined);
  }

  function placeAt(event: MouseEvent): Place | undefined {
    const at = pointOf(event);
    const side = sideAt(at);
    const [source, tree, camera] = [sourceOf(event), board[side], useCameras.getState().cameras[side]];
    let among = marks[side].map((mark) => mark.id);
    if (side === 'layout' && source !== undefined) among = targetsFor(board, source);
    else if (event.ctrlKey || event.metaKey) among = leavesOf(tree, 0).map((leaf) => leaf.id);
    const id = regionAmong(tree, among, toPage(panes[side], camera, at), HIT_SLACK_PX / scaleOf(panes[side], camera));
    return id === undefined ? undefined : { side, id };
  }

  function finishMatch(source: RegionId, target: Place | undefined): void {
    useEditor.setState({ dragged: undefined });
    if (target?.side !== 'layout') return;
    match(source, target.id);
    select({ side: 'content', id: source }, { onCanvas: true });
    stepReview('answered');
  }

  function aim(event: MouseEvent): void {
    if (useEditor.getState().dragged !== undefined) setPointer(pointOf(event));
    setHover(placeAt(event));
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button > 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [at, place] = [pointOf(event), placeAt(event)];
    const pans = event.button === 1 || holdsSpace;
    press.current = {
      at,
      side: sideAt(at),
      source: place?.side === 'content' && !pans ? place.id : undefined,
      hasMoved: pans,
    };
  }

  function onPointerMove(event: PointerEvent): void {
    const [pressed, at] = [press.current, pointOf(event)];
    if (!pressed) return aim(event);
    const by = { x: pressed.at.x - at.x, y: pressed.at.y - at.y };
    if (!pressed.hasMoved && Math.hypot(by.x, by.y) < DRAG_START_PX) return;
    if (!pressed.hasMoved) useEditor.setState({ dragged: pressed.source });
    press.current = { ...pressed, at, hasMoved: true };
    if (pressed.source === undefined) moveCamera(pressed.side, (pane, camera) => panned(pane, camera, by));
    else aim(event);
  }

  function onPointerUp(event: PointerEvent): void {
    const pressed = press.current;
    press.current = undefined;
    if (!pressed) return;
    const [place, source, { dragged }] = [placeAt(event), sourceOf(event), useEditor.getState()];
    if (dragged !== undefined) finishMatch(dragged, place);
    else if (pressed.hasMoved) return;
    else if (!place) deselect();
    else if (place.side === 'layout' && source !== undefined) finishMatch(source, place);
    else select(place, { adds: event.shiftKey, onCanvas: true });
  }

  return {
    pointer,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerLeave: () => setHover(undefined),
      onDragOver: aim,
      onDrop: (event: DragEvent) => {
        const { dragged } = useEditor.getState();
        if (dragged !== undefined) finishMatch(dragged, placeAt(event));
      },
      onWheel: (event) => {
        const at = pointOf(event);
        const steps = Math.max(-MAX_ZOOM_WHEEL_PX, Math.min(MAX_ZOOM_WHEEL_PX, event.deltaY));
        moveCamera(sideAt(at), (pane, camera) =>
          event.ctrlKey || event.metaKey
            ? zoomed(pane, camera, Math.exp(-steps * ZOOM_PER_WHEEL_PX), at)
            : panned(pane, camera, { x: event.deltaX, y: event.deltaY }),
        );
        if (useEditor.getState().dragged === undefined) setHover(undefined);
      },
      style: { cursor: holdsSpace ? 'grab' : undefined },
    },
  };
}

function useHeldSpace(): boolean {
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    window.addEventListener('keydown', ({ code }) => code === 'Space' && setIsHeld(true), options);
    window.addEventListener('keyup', ({ code }) => code === 'Space' && setIsHeld(false), options);
    window.addEventListener('blur', () => setIsHeld(false), options);
    return () => controller.abort();
  }, []);
  return isHeld;
}
