import { create } from 'zustand';
import type { ProjectDocument, ProjectView } from '../../../core/project/document';
import type { Side } from '../../../core/project/edit';
import type { Report } from '../../../core/report/report';
import type { RegionId } from '../../../core/segment/region';
import type { Failure } from '../../../core/failure';
import type { Board, Place } from './board';

export interface Selection {
  side: Side;
  /** Never empty. The last is the one that the inspector shows. */
  ids: RegionId[];
}

export interface Review {
  /** The regions answered or skipped so far. */
  seen: RegionId[];
  answerCount: number;
  /** Waits for an optional reason for the last answer. */
  asksWhy: boolean;
}

export interface Editor {
  board?: Board;
  /** The document that the board was arranged from. */
  arranged?: ProjectDocument;
  draft?: string;
  /** The page shown: the draft, and then the repaired one. With a brand kept, only repaired ones. */
  html?: string;
  /** Of the last page to be checked, which is the one shown when `stage` is `done`. */
  report?: Report;
  stage: 'matching' | 'checking' | 'unchecked' | 'done';
  failure?: Failure;

  selection?: Selection;
  hover?: Place;
  /** A content region on its way to a partner. */
  dragged?: RegionId;
  review?: Review;

  panel: 'outline' | 'style' | 'report';
  width: ProjectView['width'];
  compares: boolean;
  showsOnlyResult: boolean;
}

export const FRESH_EDITOR: Editor = {
  stage: 'matching',
  panel: 'outline',
  width: 'desktop',
  compares: false,
  showsOnlyResult: false,
};

export const useEditor = create<Editor>(() => FRESH_EDITOR);

export function selectedPlace({ selection }: Pick<Editor, 'selection'>): Place | undefined {
  return selection && { side: selection.side, id: selection.ids.at(-1)! };
}

export function setHover(hover: Place | undefined): void {
  const before = useEditor.getState().hover;
  if (before?.side !== hover?.side || before?.id !== hover?.id) useEditor.setState({ hover });
}
