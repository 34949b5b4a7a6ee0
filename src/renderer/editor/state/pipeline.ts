import type { Arrangement } from '../../../core/plan/arrange';
import type { ProjectDocument } from '../../../core/project/document';
import type { Side } from '../../../core/project/edit';
import { fromOutline } from '../../../core/project/outline';
import type { Settings } from '../../../core/project/settings';
import type { RegionId } from '../../../core/segment/region';
import { api } from '../../bridge/api';
import { pagesOf, useWorkspace, type OpenProject } from '../../projects/workspace';
import { failureOf } from '../../shell/toasts';
import { resetCameras, useCameras } from '../canvas/cameras';
import { boardOf } from './board';
import { successorOf } from './regions';
import { FRESH_EDITOR, useEditor, type Editor } from './store';

/** Repairs wait for a pause, so that a run of corrections is checked once. */
const PAUSE_MS = 200;
const MAX_FRAME_MS = 100;

let followed: OpenProject | undefined;
let run = new AbortController();
/** Set while the worker is busy. */
let arranging: Promise<unknown> | undefined;

/** Keeps the editor in step with the open project, from now on. */
export function followWorkspace(): void {
  const follow = (): void => {
    const before = followed;
    const project = (followed = useWorkspace.getState().project);
    if (project?.id === before?.id && project?.document === before?.document) return;
    if (project?.id !== before?.id) {
      useEditor.setState({ ...FRESH_EDITOR, width: project?.view?.width ?? FRESH_EDITOR.width }, true);
      resetCameras(project?.view?.cameras);
    } else if (
      project?.document.content !== before?.document.content ||
      project?.document.layout !== before?.document.layout
    ) {
      const { panel, width } = useEditor.getState();
      useEditor.setState({ ...FRESH_EDITOR, panel, width }, true);
      resetCameras();
    }
    refresh();
  };
  follow();
  useWorkspace.subscribe(follow);
  keepView();
}

/** Shows the matches, then the draft, then the repaired page, each as soon as it is there. */
export function refresh(): void {
  run.abort();
  const { signal } = (run = new AbortController());
  if (!followed) return;
  useEditor.setState({ stage: 'matching', failure: undefined });
  advance(followed, signal).catch((error: unknown) => {
    if (!signal.aborted) useEditor.setState({ stage: 'unchecked', failure: failureOf(error) });
  });
}

export function stopChecking(): void {
  run.abort();
  useEditor.setState(({ stage, draft, html }) => ({ stage: 'unchecked', html: stage === 'checking' ? draft : html }));
}

async function advance(project: OpenProject, signal: AbortSignal): Promise<void> {
  const { id, document } = project;
  const isFirst = !useEditor.getState().board;
  const show = (change: Partial<Editor>): void => {
    signal.throwIfAborted();
    useEditor.setState(change);
  };
  // The worker cannot be interrupted, so a change that is overtaken while it waits is never sent.
  while (arranging) await arranging;
  const outline = api('editor.arrange', { id, document }, { signal });
  const draft = api('editor.draft', { id, document }, { signal });
  arranging = Promise.allSettled([outline, draft]).then(() => (arranging = undefined));
  show({ arranged: document, ...rearranged(fromOutline(await outline, pagesOf(project)), document) });
  // For the benchmark, like the result's own mark.
  performance.mark('matches');
  const [html] = await Promise.all([draft, painted()]);
  // A confirmation leaves the draft as it was, and the repaired page may as well stay.
  const showsDraft = !isRestyled(document.settings) && html !== useEditor.getState().draft;
  show({ stage: 'checking', draft: html, ...(showsDraft && { html }) });

  if (!isFirst && !isRestyled(document.settings)) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  show({ ...(await api('editor.finish', { id, document }, { signal })), stage: 'done' });
}

/** Finishing applies these, so a draft would flash the layout's own look. The last finished page stays up in its place. */
const isRestyled = ({ brand, placeholders }: Settings): boolean => brand.colors || brand.fonts || placeholders;

/** Laying out a draft takes longer than a frame, so the matches are drawn first. A covered window has no frames. */
function painted(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, MAX_FRAME_MS);
  });
}

const reshapingOf = ({ edits }: ProjectDocument): string => JSON.stringify(edits.filter((edit) => 'side' in edit));

/** Only a split or a merge renumbers the regions. Otherwise the trees are kept, and so is all that was drawn from them. */
function rearranged(next: Arrangement, document: ProjectDocument): Partial<Editor> {
  const { board, arranged, selection, review } = useEditor.getState();
  if (!board || !arranged) return { board: boardOf(next) };
  if (reshapingOf(arranged) === reshapingOf(document)) {
    return { board: boardOf({ ...next, content: board.content, layout: board.layout }) };
  }
  const carry = (side: Side, ids: RegionId[]): RegionId[] => [
    ...new Set(ids.flatMap((id) => successorOf(board[side], id, next[side]) ?? [])),
  ];
  const ids = selection ? carry(selection.side, selection.ids) : [];
  return {
    board: boardOf(next),
    selection: selection && ids.length ? { side: selection.side, ids } : undefined,
    review: review && { ...review, seen: carry('content', review.seen) },
    hover: undefined,
    report: undefined,
  };
}

function keepView(): void {
  let timer: number | undefined;
  const save = (): void => {
    const id = followed?.id;
    const view = { width: useEditor.getState().width, cameras: useCameras.getState().cameras };
    if (!id) return;
    clearTimeout(timer);
    // Where the designer was looking is not worth an error message.
    timer = window.setTimeout(() => api('projects.save-view', { id, view }).catch(() => {}), PAUSE_MS);
  };
  useCameras.subscribe(save);
  useEditor.subscribe((now, before) => now.width !== before.width && save());
}
