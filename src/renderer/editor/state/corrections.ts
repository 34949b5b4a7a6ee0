import type { Link } from '../../../core/plan/plan';
import { isPin, type Edit } from '../../../core/project/edit';
import type { Settings } from '../../../core/project/settings';
import { regionAt, regionsIn, textOf } from '../../../core/segment/read';
import { refOf, resolveRef } from '../../../core/segment/refs';
import type { RegionId } from '../../../core/segment/region';
import { api } from '../../bridge/api';
import { changeDocument, offerUndo, useWorkspace } from '../../projects/workspace';
import { withLink, type Board } from './board';
import { useEditor, type Selection } from './store';

type Kind = Edit['kind'];

/** The edits that say where a region goes. It has at most one. */
const PLACING: Kind[] = ['match', 'no-match', 'confirm', 'leave-out'];

const boardNow = (): Board => useEditor.getState().board!;

function changeEdits(change: (edits: Edit[]) => Edit[]): void {
  changeDocument((document) => ({ ...document, edits: change(document.edits) }));
}

const isEditOf = (board: Board, ids: RegionId[], kinds: Kind[], edit: Edit): boolean =>
  kinds.includes(edit.kind) && 'content' in edit && ids.includes(resolveRef(board.content, edit.content) ?? -1);

export function findEdit(board: Board, edits: Edit[], id: RegionId, kinds = PLACING): Edit | undefined {
  return edits.findLast((edit) => isEditOf(board, [id], kinds, edit));
}

const droppedIn = ({ content, linkOf }: Board, id: RegionId): RegionId[] =>
  linkOf.get(id)?.how === 'dropped' ? regionsIn(content, id).map((region) => region.id) : [];

/** Replaces the regions' edits of some kinds, in one step of undo. */
function replaceEdits(ids: RegionId[], kinds: Kind[], added: Edit[]): void {
  const board = boardNow();
  // A section may be off the page because each of its parts was left out. Placing it brings them all back.
  const parts = kinds === PLACING ? ids.flatMap((id) => droppedIn(board, id)) : [];
  const isReplaced = (edit: Edit): boolean =>
    isEditOf(board, ids, kinds, edit) || isEditOf(board, parts, ['leave-out'], edit);
  changeEdits((edits) => [...edits.filter((edit) => !isReplaced(edit)), ...added]);
}

/** The canvas shows the links at once, without waiting for the worker. */
function place(
  links: Pick<Link, 'content' | 'layout' | 'how'>[],
  editOf: (link: (typeof links)[number]) => Edit,
): void {
  const before = useWorkspace.getState().project?.document;
  replaceEdits(
    links.map((link) => link.content),
    PLACING,
    links.map(editOf),
  );
  if (useWorkspace.getState().project?.document === before) return;
  useEditor.setState({
    board: links.reduce((board, link) => withLink(board, { ...link, confidence: 1, pinned: true }), boardNow()),
  });
}

const contentRef = (id: RegionId): ReturnType<typeof refOf> => refOf(boardNow().content, id);

export function match(content: RegionId, layout: RegionId): void {
  place([{ content, layout, how: 'slot' }], () => ({
    kind: 'match',
    content: contentRef(content),
    layout: refOf(boardNow().layout, layout),
  }));
}

export function noMatch(ids: RegionId[]): void {
  const how = useWorkspace.getState().project?.document.settings.unmatched === 'drop' ? 'dropped' : 'kit';
  place(
    ids.map((content) => ({ content, layout: null, how })),
    ({ content }) => ({ kind: 'no-match', content: contentRef(content) }),
  );
}

export function confirm(ids: RegionId[]): void {
  const board = boardNow();
  place(
    ids.flatMap((id) => board.linkOf.get(id) ?? []),
    ({ content, layout }) => ({
      kind: 'confirm',
      content: contentRef(content),
      layout: layout === null ? null : refOf(board.layout, layout),
    }),
  );
}

export function leaveOut(ids: RegionId[]): void {
  place(
    ids.map((content) => ({ content, layout: null, how: 'dropped' })),
    ({ content }) => ({ kind: 'leave-out', content: contentRef(content) }),
  );
}

export const removeCorrection = (ids: RegionId[]): void => replaceEdits(ids, PLACING, []);

/** Brings back what was left out, or else gives it its best partner. */
export async function putBack(region: RegionId): Promise<void> {
  const { id, document } = useWorkspace.getState().project!;
  const parts = droppedIn(boardNow(), region);
  if (document.edits.some((edit) => isEditOf(boardNow(), parts, ['leave-out'], edit)))
    return removeCorrection([region]);
  const best = (await api('editor.candidates', { id, document, region })).find(({ layout }) => layout !== null)?.layout;
  if (typeof best === 'number') match(region, best);
  else changeSettings({ unmatched: 'place' });
}

export function giveReason(reason: string): void {
  changeEdits((edits) =>
    edits.map((edit, index) => (index === edits.findLastIndex(isPin) ? { ...edit, reason } : edit)),
  );
}

export function split({ side, ids }: Selection): void {
  changeEdits((edits) => [
    ...edits,
    ...ids.map((id): Edit => ({ kind: 'split', side, region: refOf(boardNow()[side], id) })),
  ]);
}

export function merge({ side, ids }: Selection): void {
  const regions = ids.toSorted((a, b) => a - b).map((id) => refOf(boardNow()[side], id));
  changeEdits((edits) => [...edits, { kind: 'merge', side, regions }]);
}

/** The sections that can change places: the layout decides where header, sidebar and footer go. */
export const movableSections = (board: Board): RegionId[] =>
  board.order.filter((id) => regionAt(board.content, id).zone === 'main');

export function moveSection(id: RegionId, index: number): void {
  const board = boardNow();
  const moved = movableSections(board)
    .filter((other) => other !== id)
    .toSpliced(index, 0, id);
  const queue = [...moved];
  const order = board.order.map((section) => (moved.includes(section) ? queue.shift()! : section));
  changeEdits((edits) => [
    ...edits.filter(({ kind }) => kind !== 'reorder'),
    { kind: 'reorder', sections: order.map(contentRef) },
  ]);
  useEditor.setState({ board: { ...board, order } });
}

/** Giving the page's own words back removes the edit. */
export function rewrite(id: RegionId, text: string): void {
  const isOwn = text === textOf(boardNow().content, id);
  replaceEdits([id], ['rewrite'], isOwn ? [] : [{ kind: 'rewrite', content: contentRef(id), text }]);
}

export async function swapPicture(id: RegionId): Promise<void> {
  const picture = await api('pages.choose-picture', {});
  if (picture) replaceEdits([id], ['swap-picture'], [{ kind: 'swap-picture', content: contentRef(id), picture }]);
}

export const restorePicture = (id: RegionId): void => replaceEdits([id], ['swap-picture'], []);

export function changeSettings(change: Partial<Settings>): void {
  changeDocument((document) => ({ ...document, settings: { ...document.settings, ...change } }));
}

export function swapSides(): void {
  const hadEdits = useWorkspace.getState().project?.document.edits.length;
  changeDocument(({ content, layout, settings }) => ({ content: layout, layout: content, edits: [], settings }));
  if (hadEdits) offerUndo('Swapped. The corrections made the other way round were set aside.');
}
