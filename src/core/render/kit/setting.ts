import { titleOf } from '../../match/subject';
import { partsOf, pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addStyle, type Piece, tag, type Tag } from '../dom';
import { LEAST_MARGIN } from '../room';
import type { Source } from '../source';
import type { Stage } from '../stage';
import type { Look, Looks } from './looks';

/** Where and how some content is set in the kit. */
export interface Setting {
  source: Source;
  looks: Looks;
  look: Look;
  /** The room that there is, in pixels. */
  width: number;
  centred: boolean;
  /** Among other things in one line. */
  inLine?: boolean;
  /** Whether a region is, holds or lies in one of the parts to be set. */
  isWanted: (region: Region) => boolean;
  /** The heading to set as a section's title. */
  title: Region | undefined;
}

export function settingFor(stage: Stage, parts: Region[], look: Look, width: number, centred: boolean): Setting {
  const { source, looks } = stage;
  const { tree } = source;
  const [first] = parts;
  const section = first?.zone === 'main' ? pathOf(tree, first.id).at(-1) : undefined;
  const title = section && titleOf(tree, partsOf(tree, section.id), false);
  return {
    source,
    looks,
    look,
    width,
    centred,
    title,
    isWanted: (region) => !stage.isDropped(region.id) || parts.includes(region),
  };
}

/** The same setting, for only some of a page's parts. */
export function limitedTo(setting: Setting, parts: Region[]): Setting {
  const { tree } = setting.source;
  const own = new Set(parts);
  const around = new Set(parts.flatMap(({ id }) => pathOf(tree, id)));
  const isAmong = (region: Region): boolean =>
    around.has(region) || pathOf(tree, region.id).some((outer) => own.has(outer));
  return { ...setting, isWanted: (region) => setting.isWanted(region) && isAmong(region) };
}

export const alignment = (centred: boolean): string =>
  centred ? 'text-align:center;--bs-justify:center;--bs-side:auto' : 'text-align:start;--bs-justify:start;--bs-side:0';

/** A band of the kit's own, for what the layout has no place of the kind for. */
export const bandOf = (name: string, padding: number, children: Piece[]): Tag =>
  tag(name, { class: 'bs-section', style: `padding-block:${padding}px` }, children);

export const withinMeasure = ({ measure }: Looks, kit: Tag): Tag =>
  addStyle(kit, `width:min(${measure}px,100% - ${2 * LEAST_MARGIN}px);margin-inline:auto`);
