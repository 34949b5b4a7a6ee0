import type { AssetPath, Device } from '../page/snapshot';
import type { RegionId, Role } from '../segment/region';

/** What became of the content, what was done to the page, and what is still wrong with it. */
export interface Report {
  /** `fine` only when nothing is still wrong and no content was lost against the designer's wishes. */
  verdict: 'fine' | 'needs-attention';
  kept: Kept;
  dropped: DroppedEntry[];
  /** Content with no natural slot, which was set in the layout's kit. */
  fallback: ContentEntry[];
  repaired: RepairEntry[];
  borrowed: BorrowedEntry[];
  stillWrong: FaultEntry[];
}

/** Counted in the finished page, not taken from the plan. */
export interface Kept {
  words: number;
  ofWords: number;
  pictures: number;
  ofPictures: number;
}

export interface ContentEntry {
  region: RegionId;
  role: Role;
  /** Its first words; empty for a picture. */
  excerpt: string;
}

export interface DroppedEntry extends ContentEntry {
  /** `lost` is content that the plan placed and the finished page lacks. */
  why: 'left-out' | 'unmatched' | 'repeated' | 'decoration' | 'lost';
}

export type FaultKind =
  | 'clipped'
  | 'overlapping'
  | 'covered'
  | 'spilling'
  | 'outside-margins'
  | 'at-edge'
  | 'squeezed'
  | 'crowded'
  | 'unreadable'
  | 'stretched'
  | 'unreachable';

export interface FaultEntry {
  kind: FaultKind;
  device: Device;
  /** The content region at fault; null when the element shows none. */
  region: RegionId | null;
  excerpt: string;
}

export interface RepairEntry extends FaultEntry {
  /** What was done, in plain words, such as "let the box grow". */
  repair: string;
}

/** The layout's artwork and typefaces that the page still uses, and which may need a licence. */
export type BorrowedEntry = { kind: 'photo' | 'artwork'; asset: AssetPath } | { kind: 'font'; family: string };

export const FAULT_LABELS: Record<FaultKind, string> = {
  clipped: 'Text is cut off',
  overlapping: 'Text overlaps other content',
  covered: 'Text is covered by another box',
  spilling: 'The page scrolls sideways',
  'outside-margins': 'Text is outside the page margins',
  'at-edge': 'Content is cramped against its neighbour',
  squeezed: 'Text is squeezed into too narrow a column',
  crowded: 'The menu is too long for its bar',
  unreadable: 'Text is hard to read on its backdrop',
  stretched: 'A picture is stretched',
  unreachable: 'Content is hidden with no way to open it',
};

export const DROP_LABELS: Record<DroppedEntry['why'], string> = {
  'left-out': 'Left out by you',
  unmatched: 'No match in the layout',
  repeated: 'Repeats other content',
  decoration: 'A background pattern of the old design',
  lost: 'Missing from the page',
};

const EXCERPT_LENGTH = 60;

export function excerptOf(text: string): string {
  const letters = [
    ...text
      .trim()
      .replace(/\s+/g, ' ')
      .slice(0, 2 * EXCERPT_LENGTH + 2),
  ];
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('').trimEnd()}…` : letters.join('');
}
