import { union } from '../../../core/page/box';
import { regionAt } from '../../../core/segment/read';
import { fitting } from '../canvas/camera';
import { glideCamera, reveal, SIDES } from '../canvas/cameras';
import { partnersOf, type Place } from './board';
import { useEditor } from './store';

/** Selects a region and scrolls to its partner, and to the region itself unless it was clicked on the canvas. */
export function select(place: Place, { adds = false, onCanvas = false } = {}): void {
  const { board, selection } = useEditor.getState();
  if (!board) return;
  const others = adds && selection?.side === place.side ? selection.ids : [];
  const ids = others.includes(place.id) ? others.filter((id) => id !== place.id) : [...others, place.id];
  const isSame = onCanvas && selection?.side === place.side && selection.ids.join() === ids.join();
  if (isSame) return;
  useEditor.setState({ selection: ids.length ? { side: place.side, ids } : undefined });
  if (adds) return;
  for (const { side, id } of [...(onCanvas ? [] : [place]), ...partnersOf(board, place).slice(0, 1)]) {
    reveal(side, regionAt(board[side], id).box);
  }
}

/** Brings the selection and its partners close. */
export function zoomToSelection(): void {
  const { board, selection } = useEditor.getState();
  if (!board || !selection) return;
  const places = selection.ids
    .map((id) => ({ side: selection.side, id }))
    .flatMap((place) => [place, ...partnersOf(board, place)]);
  for (const side of SIDES) {
    const boxes = places.filter((place) => place.side === side).map(({ id }) => regionAt(board[side], id).box);
    if (boxes.length) glideCamera(side, (pane) => fitting(pane, union(boxes)));
  }
}

export const deselect = (): void => useEditor.setState({ selection: undefined, dragged: undefined });
