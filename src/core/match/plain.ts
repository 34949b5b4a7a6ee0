import { colorGap } from '../brand/contrast';
import { sum } from '../collections';
import { backdropOf } from '../page/backdrop';
import { overlapX, right } from '../page/box';
import { elementAt, isPhoto } from '../page/nodes';
import { leavesOf, partsOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import type { Weights } from './mapping';
import { inkOf, isBand, type Subject, titleOf } from './subject';

const LONGEST_LEAD = 70; // Words in the text under a title.
const LONGEST_EYEBROW = 8;
const FEWEST_BESIDE = 16; // Words in a column beside cards or a form.
const LONG_TEXT = 90;
const LARGE_PICTURE = 220; // Pixels of width.
const LARGE_BADGE = 150;
const WIDE_LIST = 500;
const TALL_LIST = 90;
const SAME_GROUND = 16; // A difference in any colour channel.

/** Whether a backdrop is worth showing as a picture in its own right. */
export const isFigure = (tree: RegionTree, backdrop: Region): boolean =>
  isPhoto(elementAt(tree.page, backdrop.core).graphic!) &&
  !partsOf(tree, backdrop.parent).some((part) => part.repeat && isBulky(tree, part));

/** Too large to be slipped in between two lines of text. */
export function isBulky(tree: RegionTree, part: Region): boolean {
  if (part.backdrop) return isFigure(tree, part);
  const { width, height } = inkOf(tree, part);
  if (!part.repeat)
    return /^(picture|media|table|form)$/.test(part.role)
      ? width > LARGE_PICTURE || Math.min(width, height) > LARGE_BADGE
      : part.wordCount > LONG_TEXT;
  const hasCards = leavesOf(tree, part.id).length >= 2 * part.children.length;
  return height > TALL_LIST ? hasCards || width > WIDE_LIST : width > WIDE_LIST && (hasCards || !part.wordCount);
}

const leads = new WeakMap<Region, Region[]>();

/** What opens a section: its title, with the line above it and the text below it. */
export function leadOf(tree: RegionTree, section: Region): Region[] {
  if (leads.has(section)) return leads.get(section)!;
  const parts = partsOf(tree, section.id).filter((part) => !part.backdrop && part.closed === section.closed);
  const title = section.zone === 'main' ? titleOf(tree, parts, false) : undefined;
  const companion = (part: Region | undefined, mostWords: number): Region[] =>
    part &&
    /^(heading|text|prose)$/.test(part.role) &&
    part.wordCount <= mostWords &&
    overlapX(part.box, title!.box) > 0 &&
    colorGap(backdropOf(tree.page, part.core), backdropOf(tree.page, title!.core)) < SAME_GROUND
      ? [part]
      : [];
  const at = parts.indexOf(title!);
  const opens = !!title && parts.slice(0, Math.max(0, at - 1)).every((part) => !part.wordCount && !part.repeat);
  const lead = opens
    ? [...companion(parts[at - 1], LONGEST_EYEBROW), title, ...companion(parts[at + 1], LONGEST_LEAD)]
    : [];
  leads.set(section, lead);
  return lead;
}

/** How much the kit would have to patch into a host that has no slots for these parts. */
export function patchesOf(tree: RegionTree, section: Region, homeless: Region[]): number {
  if (section.zone !== 'footer') return homeless.filter((part) => isBulky(tree, part)).length;
  const count = sum(homeless, (part) => leavesOf(tree, part.id).length);
  return homeless.length > 1 || count > 6 ? count / 2 : 0;
}

/** Whether a host would be left with one side nearly bare. */
export function isLopsided(layout: RegionTree, host: Region, filled: { part: Region; slot: Region }[]): boolean {
  const shown = filled.filter(({ slot }) => !slot.backdrop);
  const body = shown.find(({ slot }) => (slot.repeat || slot.role === 'form') && isBulky(layout, slot));
  if (!body || host.zone !== 'main') return false;
  const { page } = layout;
  const beside = shown.filter(({ slot }) => overlapX(slot.box, body.slot.box) <= 0);
  const isBare =
    beside.length > 0 &&
    beside.every(({ slot }) => slot.wordCount) &&
    sum(beside, ({ part }) => part.wordCount) < FEWEST_BESIDE;
  const ink = inkOf(layout, host);
  const isAside = (page.direction === 'ltr' ? ink.x : page.width - right(ink)) > 0.45 * page.width;
  return isBare || isAside;
}

/** The features of setting a section in the kit, on nothing but a host's band and under its title. */
export function plainFeatures(content: RegionTree, section: Region, layout: RegionTree, host: Region): Weights {
  const bulk = Math.log1p(leavesOf(content, section.id).length / 4 + section.wordCount / 40);
  const [lead] = leadOf(layout, host);
  return {
    plain: 1,
    'plain.reading':
      Math.max(1, bulk) * Number(hasReadingMatter(content, section) && hasReadingMatter(layout, regionAt(layout, 0))),
    'plain.untitled': Number(!lead && host.zone === 'main'),
    'plain.on-photo': bulk * Number(partsOf(layout, host.id).some(({ backdrop }) => backdrop)),
    'plain.on-colour': bulk * Number(isBand({ tree: layout, page: layout.page, region: host })),
  };
}

/** The features of what a list's items find no slots for. */
export function itemFeatures(fields: Subject[], homeless: Subject[]): Weights {
  const isDated = fields.some(({ hints }) => hints.has('date'));
  const strays = isDated ? [] : homeless;
  return {
    'item.photo-patched': strays.filter(({ region, ink }) => region.role === 'picture' && ink.width > 120).length,
    'item.list-patched': strays.filter(({ region }) => region.repeat && region.wordCount > 0).length,
    'item.price-patched': strays.filter(({ region }) => region.role === 'price').length,
    'item.mostly-patched': Math.max(0, strays.length - 1) / fields.length,
  };
}

/** An article, its date, or a list of dated posts: what a design that has a place for it should always set. */
export const isReadingMatter = (tree: RegionTree, part: Region): boolean =>
  (part.role === 'prose' && part.wordCount > LONGEST_LEAD / 2) ||
  leavesOf(tree, part.id).some(({ hints }) => hints.includes('date'));

const reading = new WeakMap<Region, boolean>();

function hasReadingMatter(tree: RegionTree, region: Region): boolean {
  if (!reading.has(region))
    reading.set(
      region,
      leavesOf(tree, region.id).some((leaf) => leaf.zone === 'main' && isReadingMatter(tree, leaf)),
    );
  return reading.get(region)!;
}

export const isArticle = ({ role, wordCount }: Region): boolean => role === 'prose' && wordCount > 2 * LONG_TEXT;
