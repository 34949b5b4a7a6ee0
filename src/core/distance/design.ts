import type { AssetPath, Device } from '../page/snapshot';

/** A page in the gallery, as its card shows it. */
export interface Design {
  id: number;
  snapshotId: string;
  /** The address or path as it was given. */
  source: string;
  title: string;
  device: Device;
  /** The file name of a starter design; null for a page that the designer added. */
  starter: string | null;
  thumbnail: AssetPath;
  tags: string[];
  palette: string[];
  typefaces: string[];
}

/** Every part that is given must hold. */
export interface DesignFilter {
  /** Each word is in the title, the address, a tag or a typeface. */
  search?: string;
  tag?: string;
  device?: Device;
  origin?: 'starter' | 'added';
}

export interface ImportOutcome {
  /** The sources of the pages that are now in the gallery. */
  added: string[];
  failed: { source: string; message: string }[];
}

export const cleanTags = (tags: readonly string[]): string[] => [
  ...new Set(tags.map((tag) => tag.trim().toLowerCase()).filter(Boolean)),
];
