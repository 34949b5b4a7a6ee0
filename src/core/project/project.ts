import type { Weights } from '../match/mapping';
import type { AssetPath } from '../page/snapshot';
import type { Report } from '../report/report';
import type { ProjectDocument, ProjectView } from './document';
import type { Side } from './edit';

export interface Project {
  id: string;
  name: string;
  document: ProjectDocument;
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
