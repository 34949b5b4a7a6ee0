import type { ExportForm } from '../../preload/contract/editor';
import { api } from '../bridge/api';
import { redo, undo, useWorkspace, type OpenProject } from '../projects/workspace';
import { useCommands, type Actions } from '../shell/commands';
import { runSave } from '../shell/jobs';
import { HOME, wholePage } from './canvas/camera';
import { glideBoth, zoomBoth } from './canvas/cameras';
import { type Board } from './state/board';
import * as correct from './state/corrections';
import { canMerge, canSplit } from './state/regions';
import { stepReview, toggleReview } from './state/review';
import { deselect, zoomToSelection } from './state/selection';
import { useEditor, type Selection } from './state/store';

const ZOOM_STEP = 1.5;

/** Gives the editor's commands their meaning. It draws nothing, so following the selection costs nothing. */
export function EditorCommands(): null {
  const project = useWorkspace((workspace) => workspace.project!);
  const board = useEditor((editor) => editor.board);
  const selection = useEditor((editor) => editor.selection);
  const review = useEditor((editor) => editor.review);
  const { id, document, past, future } = project;
  const exportAs = (form: ExportForm) => (): Promise<void> =>
    runSave('Exporting', (job) => api('editor.export', { id, document, form }, job));
  useCommands({
    'export-html': exportAs('html'),
    'export-folder': exportAs('folder'),
    'export-zip': exportAs('zip'),
    'export-png': exportAs('png'),
    undo: past.length > 0 && undo,
    redo: future.length > 0 && redo,
    'swap-sides': correct.swapSides,
    review: !!board && toggleReview,
    skip: !!review && !!selection && (() => stepReview('skipped')),
    deselect: () => (review ? toggleReview() : deselect()),
    ...(board && selection && selectionActions(project, board, selection)),
    ...VIEW_ACTIONS,
  });
  return null;
}

const VIEW_ACTIONS: Actions = {
  'zoom-in': () => zoomBoth(ZOOM_STEP),
  'zoom-out': () => zoomBoth(1 / ZOOM_STEP),
  'fit-width': () => glideBoth((_pane, { y }) => ({ ...HOME, y })),
  'fit-page': () => glideBoth(wholePage),
  'width-desktop': () => useEditor.setState({ width: 'desktop' }),
  'width-tablet': () => useEditor.setState({ width: 'tablet' }),
  'width-phone': () => useEditor.setState({ width: 'phone' }),
  compare: () => useEditor.setState(({ compares }) => ({ compares: !compares })),
  'result-only': () => useEditor.setState(({ showsOnlyResult }) => ({ showsOnlyResult: !showsOnlyResult })),
};

function selectionActions({ document }: OpenProject, board: Board, selection: Selection): Actions {
  const { side, ids } = selection;
  const isContent = side === 'content';
  const answer = (action: (regions: typeof ids) => void) => (): void => {
    action(ids);
    stepReview('answered');
  };
  const sections = correct.movableSections(board);
  const index = isContent && ids.length === 1 ? sections.indexOf(ids[0]!) : -1;
  return {
    confirm:
      isContent && ids.every((id) => (board.linkOf.get(id)?.how ?? 'dropped') !== 'dropped') && answer(correct.confirm),
    'no-match': isContent && answer(correct.noMatch),
    'leave-out':
      isContent &&
      (() => {
        correct.leaveOut(ids);
        stepReview('skipped');
      }),
    reset:
      isContent &&
      ids.some((id) => correct.findEdit(board, document.edits, id)) &&
      (() => correct.removeCorrection(ids)),
    split: ids.every((id) => canSplit(board[side], id)) && (() => correct.split(selection)),
    merge: canMerge(board[side], ids) && (() => correct.merge(selection)),
    'move-up': index > 0 && (() => correct.moveSection(ids[0]!, index - 1)),
    'move-down': index >= 0 && index < sections.length - 1 && (() => correct.moveSection(ids[0]!, index + 1)),
    'fit-selection': zoomToSelection,
  };
}
