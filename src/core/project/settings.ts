export interface Settings {
  /** Content with no partner is set in the layout's kit, or dropped. */
  unmatched: 'place' | 'drop';
  /** What the content keeps of its own look. */
  brand: { colors: boolean; fonts: boolean };
  /** Replace the layout's photos with neutral placeholders. */
  placeholders: boolean;
  search: 'default' | 'metropolis';
}

export const DEFAULT_SETTINGS: Settings = {
  unmatched: 'place',
  brand: { colors: false, fonts: false },
  placeholders: false,
  search: 'default',
};
