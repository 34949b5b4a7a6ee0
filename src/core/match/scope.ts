import { onceFor } from '../collections';
import { isPhoto, isShape } from '../page/nodes';
import type { Graphic } from '../page/page';
import { fieldsOf, isCounter, isDropDown, isPicture, itemsOf } from '../segment/fields';
import { isMonogram } from '../segment/leaf';
import { pathOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { isGroup, isSection } from './costs';
import { NONE } from './search/problem';
import { isFact, runsAcross, type Subject, subjectsIn } from './subject';

/** One side of a matching problem: a page's sections, the regions of a section, or the fields of a repeat. */
export interface Scope {
  subjects: Subject[];
  parents: Int32Array;
}

/** What is matched within a region. A leaf is a list of one, so that a lone tag can go into a row of tags. */
export const scopeOf = onceFor((tree: RegionTree, owner: Region): Scope => {
  const within = (region: Region): Region[] =>
    region.repeat ? [region] : [region, ...region.children.flatMap((id) => within(regionAt(tree, id)))];
  let subjects: Subject[];
  if (owner.role === 'page') {
    subjects = subjectsIn(
      tree,
      owner,
      tree.sections.map((id) => regionAt(tree, id)),
      false,
    );
  } else if (owner.parent === 0) {
    subjects = subjectsIn(tree, owner, within(owner).slice(1), false);
  } else {
    const { prototype, fields } = fieldsOf(tree, owner);
    const own = within(prototype).slice(prototype.children.length ? 1 : 0);
    const itemOf = (part: Region): Region => (part.parent === owner.id ? part : itemOf(regionAt(tree, part.parent)));
    const others = fields
      .filter((field) => !own.includes(field))
      .flatMap((field) => subjectsIn(tree, itemOf(field), [field], true));
    subjects = [...subjectsIn(tree, prototype, own, true), ...others.map((other) => ({ ...other, title: undefined }))];
  }
  const places = new Map(subjects.map(({ region }, at) => [region.id, at]));
  return { subjects, parents: Int32Array.from(subjects, ({ region }) => places.get(region.parent) ?? NONE) };
});

/** What a region is made of, which limits where it can go whatever the weights. */
function stuffOf({ tree, region }: Subject): string {
  if (isPicture(tree, region) || region.role === 'media') return 'picture';
  return region.role === 'form' || region.role === 'search'
    ? 'form'
    : region.role === 'table' || region.role === 'code'
      ? region.role
      : 'text';
}

const isPlainList = ({ tree, region }: Subject): boolean => {
  const { fields } = fieldsOf(tree, region);
  return fields.length === 1 && !fields[0]!.repeat;
};

const isOpenMenu = ({ role, closed, zone }: Region): boolean => role === 'navigation' && zone === 'header' && !closed;

const LONGEST_CARD = 150; // Words.
const MOST_OVER_PHOTO = 25;
const LONGEST_ON_BUTTON = 12;
const LARGEST_IN_BADGE = 200; // Pixels.
const TALLEST_BADGE = 80;

/** A couple of pictures that serve as buttons, as an app store's do. */
const isBadges = ({ region, leaves, link }: Subject): boolean =>
  region.repeat &&
  !!link &&
  leaves.length === 2 &&
  leaves.every(({ role, box }) => role === 'picture' && box.height < TALLEST_BADGE && box.width > 2 * box.height);

const canCover = (graphic: Graphic, { box }: Region): boolean =>
  isPhoto(graphic) && graphic.width >= 0.8 * graphic.height && graphic.width >= box.width / 3;

/** A picture beside a section's paragraph is there to be seen, and would be hidden behind it. */
function illustratesText({ tree, region }: Subject): boolean {
  const path = pathOf(tree, region.id);
  const section = path.at(-1)!;
  return section.role === 'section' && section.wordCount > MOST_OVER_PHOTO && !path.some(({ repeat }) => repeat);
}

/** A section's title would not be seen as one in the place of an ordinary line. */
const isTitleInSmallType = ({ tree, region, title }: Subject, layout: Subject): boolean =>
  region === title &&
  region.zone === 'main' &&
  layout.region.role === 'text' &&
  layout.style.fontSize <= layout.bodySize &&
  !pathOf(tree, region.id).some(({ repeat }) => repeat);

/** Whether the layout's region can hold the content's at all. */
export function canHold(layout: Subject, content: Subject): boolean {
  const [from, to] = [content.region, layout.region];
  if (isSection(content)) {
    if (from.zone !== 'main' || to.zone !== 'main') return from.zone === to.zone;
    return (
      to.role !== 'hero' ||
      from.role === 'hero' ||
      content.tree.sections.find((id) => regionAt(content.tree, id).zone === 'main') === from.id
    );
  }
  // Nothing opens a closed menu or panel once the layout's scripts are gone. A whole closed section is laid open.
  if (to.closed && !pathOf(layout.tree, to.id).at(-1)!.closed) return false;
  if (isCounter(layout.tree, to)) return false;
  if (!to.children.length && isMonogram(layout.page, to.core))
    return !from.children.length && isMonogram(content.page, from.core);
  // What drops down from a menu's entry never takes the entry's place.
  if (from.closed && !to.closed && pathOf(content.tree, from.parent).some(isOpenMenu)) return false;
  if (isGroup(content) || isGroup(layout)) return isGroup(content) && isGroup(layout);
  if (from.repeat && to.repeat && !from.wordCount && content.leaves.every(({ role }) => role === 'icon'))
    return !to.wordCount && !isBadges(layout);
  if (from.repeat && isBadges(layout) && from.children.length > 2 * to.children.length) return false;
  if (from.repeat && to.repeat && from.wordCount && layout.leaves.every(({ role }) => role === 'icon')) return false;
  if (from.backdrop && content.graphic && isShape(content.graphic)) return false;
  if (to.backdrop && !from.backdrop && content.graphic && (!canCover(content.graphic, to) || illustratesText(content)))
    return false;
  if (to.role === 'icon' && from.role === 'picture' && content.ink.width > LARGEST_IN_BADGE) return false;
  if (from.repeat && from.zone === 'main' && itemsOf(content.tree, from).some((item) => isDropDown(content.tree, item)))
    return false;
  if (from.repeat && to.repeat && from.wordCount > LONGEST_CARD * from.children.length && runsAcross(layout))
    return false;
  if (from.repeat && to.repeat) return from.zone !== 'footer' || isPlainList(content) || !isPlainList(layout);
  if (from.repeat || to.repeat) {
    const [list, leaf] = from.repeat ? [content, layout] : [layout, content];
    const [field] = scopeOf(list.tree, list.region).subjects;
    const isLong =
      list === content &&
      (from.zone === 'sidebar'
        ? from.children.length > 2 && !pathOf(content.tree, from.parent).some(({ repeat }) => repeat)
        : to.role === 'button' && isFact(content));
    return (
      !isLong &&
      isPlainList(list) &&
      (/^(link|text|meta|button)$/.test(leaf.region.role) || (leaf === content && from.role === 'icon')) &&
      list.region.role !== 'navigation' &&
      stuffOf(field!) === stuffOf(leaf)
    );
  }
  if (isTitleInSmallType(content, layout)) return false;
  if (to.role === 'button' && from.wordCount > LONGEST_ON_BUTTON) return false;
  if (from.role === 'logo' || to.role === 'logo' || to.role === 'price') return from.role === to.role;
  if (from.role === 'media' ? to.backdrop : to.role === 'media') return false;
  return (
    stuffOf(content) === stuffOf(layout) || (to.role === 'prose' && (from.role === 'table' || from.role === 'code'))
  );
}
