import { excerptOf } from '../../../core/report/report';
import { leavesOf, partsOf, pathOf, regionAt, textOf } from '../../../core/segment/read';
import { refOf, resolveRef } from '../../../core/segment/refs';
import type { Region, RegionId, RegionTree, Role } from '../../../core/segment/region';

const ROLE_NAMES: Partial<Record<Role, string>> = {
  navigation: 'Menu',
  prose: 'Running text',
  meta: 'Detail',
  search: 'Search box',
  media: 'Video or map',
};

export const roleName = (role: Role): string => ROLE_NAMES[role] ?? role[0]!.toUpperCase() + role.slice(1);

const excerpts = new WeakMap<Region, string>();

/** A few words by which the designer knows a region: its heading, if it has one. */
export function excerptFor(tree: RegionTree, id: RegionId): string {
  const region = regionAt(tree, id);
  if (!excerpts.has(region)) excerpts.set(region, readExcerpt(tree, id));
  return excerpts.get(region)!;
}

function readExcerpt(tree: RegionTree, id: RegionId): string {
  const heading = regionAt(tree, id).repeat ? undefined : partsOf(tree, id).find(({ role }) => role === 'heading');
  const pictures = leavesOf(tree, id).filter(isPicture).length;
  return excerptOf(textOf(tree, heading?.id ?? id)) || (pictures > 1 ? `${pictures} pictures` : '');
}

export function nameOf(tree: RegionTree, id: RegionId): string {
  return [roleName(regionAt(tree, id).role), excerptFor(tree, id)].filter(Boolean).join(': ');
}

export const isSection = (region: Region): boolean => region.parent === 0;

/** The next level that the editor shows: the sections, a list's items, or else the parts that get placed. */
export function innerOf(tree: RegionTree, id: RegionId): RegionId[] {
  const { repeat, children } = regionAt(tree, id);
  return id === 0 || repeat || children.length === 0 ? children : partsOf(tree, id).map((part) => part.id);
}

/** The levels from a region's section down to itself. Groups that only hold others are not levels. */
export function levelsOf(tree: RegionTree, id: RegionId): RegionId[] {
  return pathOf(tree, id)
    .filter((region) => region.id === id || isSection(region) || region.repeat || isItem(tree, region))
    .map((region) => region.id)
    .reverse();
}

export const isItem = (tree: RegionTree, region: Region): boolean =>
  region.parent > 0 && regionAt(tree, region.parent).repeat;

/** What a region can be matched with is another of its kind. */
export function kindOf(tree: RegionTree, region: Region): 'section' | 'list' | 'item' | 'leaf' | 'group' {
  if (isSection(region)) return 'section';
  if (region.children.length === 0) return 'leaf';
  if (region.repeat) return 'list';
  return isItem(tree, region) ? 'item' : 'group';
}

const TEXT_ROLES: Role[] = ['heading', 'text', 'meta', 'price', 'quote', 'code', 'link', 'button', 'logo'];
const PICTURE_ROLES: Role[] = ['picture', 'icon', 'logo'];

export const isText = ({ role, children, wordCount }: Region): boolean =>
  TEXT_ROLES.includes(role) && !children.length && wordCount > 0;

export const isPicture = ({ role, children }: Region): boolean => PICTURE_ROLES.includes(role) && !children.length;

/** What a region has become after a split or a merge: the region on its own level where it began. */
export function successorOf(before: RegionTree, id: RegionId, after: RegionTree): RegionId | undefined {
  const { first } = refOf(before, id);
  const start = resolveRef(after, { first, last: first, role: 'text' });
  return start === undefined ? undefined : (levelsOf(after, start)[levelsOf(before, id).length - 1] ?? start);
}

export function canSplit(tree: RegionTree, id: RegionId): boolean {
  const region = regionAt(tree, id);
  if (!isSection(region)) return region.repeat || region.role === 'prose';
  return region.zone !== 'header' && region.zone !== 'footer' && leavesOf(tree, id).length > 1;
}

/** Only neighbours on one level can become one region. */
export function canMerge(tree: RegionTree, ids: RegionId[]): boolean {
  return ids.length > 1 && new Set(ids.map((id) => levelsOf(tree, id).at(-2))).size === 1;
}
