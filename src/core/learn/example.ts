import { isPin, type Edit } from '../project/edit';
import type { Skeleton } from './skeleton';

/** What is known of the right mapping of one pair of pages. A region with no pin is not a label. */
export interface Example {
  id: string;
  /** Keys of `TrainingSet.pages`. */
  content: string;
  layout: string;
  edits: Edit[];
}

export interface TrainingSet {
  pages: Record<string, Skeleton>;
  examples: Example[];
}

/** The pins, and the splits and merges that make their regions. Nothing else teaches, and a rewrite holds text. */
export function teachingEdits(edits: readonly Edit[]): Edit[] {
  return edits.some(isPin) ? edits.filter((edit) => isPin(edit) || edit.kind === 'split' || edit.kind === 'merge') : [];
}
