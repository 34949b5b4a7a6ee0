import type { Weights } from '../match/mapping';
import type { AssetPath } from '../page/snapshot';
import type { Report } from '../report/report';
import type { ProjectDocument, ProjectView } from './document';
import type { Side } from './edit';

/** All of a project that undo covers. */
export interface Step {
  name: string;
  document: ProjectDocument;
}

export const MAX_UNDO_STEPS = 200;

/** The steps around the present one, the oldest first. */
export interface History {
  /** The present step's number, counted from the project's start. */
  position: number;
  past: Step[];
  future: Step[];
}

/** A step on its way to the library. Steps after `last` can no longer be redone. */
export interface SavedStep extends Step {
  id: string;
  position: number;
  last: number;
}

export interface Project extends Step {
  id: string;
  /** The model as it was when the project began, so that retraining never changes a saved project. */
  weights: Weights;
  view: ProjectView | null;
}

/** The top of each page's picture. */
export type Covers = Partial<Record<Side, AssetPath>>;

export interface ProjectSummary {
  id: string;
  name: string;
  covers: Covers;
  editCount: number;
  savedAt: number;
}

/** The checked and repaired page. */
export interface Finished {
  html: string;
  report: Report;
}

export const PROJECT_EXTENSION = 'bricolage';
