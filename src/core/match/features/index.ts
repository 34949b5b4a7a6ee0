import type { Feature, PairFeature } from './feature';
import { FIT } from './fit';
import { LIST_FIT } from './list-fit';
import { PURPOSE } from './purpose';
import { SEMANTIC, VISUAL } from './visual';

export const PAIR_FEATURES: PairFeature[] = [...FIT, ...LIST_FIT];
export const FEATURES: Feature[] = [...VISUAL, ...SEMANTIC, ...PURPOSE];

/** Whole sections are weighed apart from the regions in them, under this prefix. */
export const SECTION = 'section.';

const LABELS = new Map<string, string>([
  ...[...FEATURES, ...PAIR_FEATURES].map(({ id, label }): [string, string] => [id, label]),
  ['ancestry', 'Keeping parts inside their whole'],
  ['sibling', 'Keeping neighbours together'],
  ['patched', 'Not patching large parts into a section that has no place for them'],
  ['lopsided', 'Not leaving one side of a section bare'],
  ['item.price-patched', "Finding a place for each item's price"],
  ['layout.band', "Using each of the layout's coloured bands"],
  ['plain.reading', "Setting articles and posts in the layout's own"],
  ['plain', "Using the layout's own sections before plain ones"],
  ['plain.untitled', 'Setting a plain section under a title of the layout'],
  ['plain.on-photo', 'Keeping long sections off photos'],
  ['plain.on-colour', 'Keeping long sections off coloured bands'],
  ['item.photo-patched', "Finding a place for each item's photo"],
  ['item.list-patched', "Finding a place for each item's own list"],
  ['item.mostly-patched', 'Finding a place for most of each item'],
  ['reuse', 'Using a section only once'],
  ['content.title', 'Finding a place for each title'],
  ['content.in-footer', 'Finding a place for each part of the footer'],
  ['layout.title', "Filling each of the layout's titles"],
  ['layout.hole', "Filling the layout's large parts"],
]);

/** A weight's id in plain words. */
export function labelOf(id: string): string {
  if (id.startsWith(SECTION)) return `${labelOf(id.slice(SECTION.length))}, of whole sections`;
  const [, from, to] = /^role\.(\w+)>(\w+)$/.exec(id) ?? [];
  const [, side, role] = /^(content|layout)\.(\w+)$/.exec(id) ?? [];
  if (from) return `Not putting ${from} into ${to}`;
  return (
    LABELS.get(id) ?? (side === 'content' ? `Finding a place for each ${role}` : `Filling each ${role} of the layout`)
  );
}
