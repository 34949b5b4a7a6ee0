import type { AssetPath } from '../page/snapshot';
import type { RegionRef } from '../segment/region';

export type Side = 'content' | 'layout';

/** The edits that constrain the mapping, and the only ones that are training labels. Pins may share a target. */
export type Pin = { reason?: string } & (
  | { kind: 'match'; content: RegionRef; layout: RegionRef }
  | { kind: 'no-match'; content: RegionRef }
  | { kind: 'confirm'; content: RegionRef; layout: RegionRef | null }
);

/** One step in a project's log. A later edit of a region overrides an earlier one. */
export type Edit =
  | Pin
  | { kind: 'leave-out'; content: RegionRef }
  | { kind: 'split'; side: Side; region: RegionRef }
  | { kind: 'merge'; side: Side; regions: RegionRef[] }
  | { kind: 'reorder'; sections: RegionRef[] }
  | { kind: 'rewrite'; content: RegionRef; text: string }
  | { kind: 'swap-picture'; content: RegionRef; picture: AssetPath };

export const isPin = (edit: Edit): edit is Pin =>
  edit.kind === 'match' || edit.kind === 'no-match' || edit.kind === 'confirm';
