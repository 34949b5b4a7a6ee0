import { DEVICES } from '../../core/page/snapshot';
import { DEFAULT_SETTINGS, type Settings } from '../../core/project/settings';
import { UsageError, type Options, type Values } from './command';

/** What decides the mapping of a pair of pages. */
export const MATCH_OPTIONS = {
  'content-device': { choices: DEVICES, help: 'Capture the content as this device (default: desktop)' },
  'layout-device': { choices: DEVICES, help: 'Capture the layout as this device (default: desktop)' },
  search: { choices: ['default', 'metropolis'], help: "Match with our search, or with the paper's slower one" },
} as const satisfies Options;

export const RETARGET_OPTIONS = {
  unmatched: {
    choices: ['place', 'drop'],
    help: "Set content with no match in the layout's style (default), or drop it",
  },
  brand: { value: 'colors,fonts', help: "Keep the content's accent colours, its typefaces, or both" },
  placeholders: { help: "Replace the layout's photos with neutral placeholders" },
  ...MATCH_OPTIONS,
} as const satisfies Options;

export function settingsOf(options: Partial<Values<typeof RETARGET_OPTIONS>>): Settings {
  const brand = options.brand?.split(',').map((part) => part.trim()) ?? [];
  const unknown = brand.find((part) => !Object.hasOwn(DEFAULT_SETTINGS.brand, part));
  if (unknown !== undefined) throw new UsageError(`--brand takes colors, fonts or colors,fonts, not "${unknown}".`);
  return {
    unmatched: options.unmatched ?? DEFAULT_SETTINGS.unmatched,
    brand: { colors: brand.includes('colors'), fonts: brand.includes('fonts') },
    placeholders: options.placeholders ?? DEFAULT_SETTINGS.placeholders,
    search: options.search ?? DEFAULT_SETTINGS.search,
  };
}
