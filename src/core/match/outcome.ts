import { sum } from '../collections';
import { overlapX } from '../page/box';
import { startOf } from '../page/nodes';
import { leavesOf, partsOf, regionAt } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { hasReadingMatter, isArticle, isBulky, isReadingMatter } from './bulk';
import { isGroup } from './costs';
import { isBand } from './ground';
import { leadOf } from './lead';
import type { Weights } from './mapping';
import type { Solved } from './matcher';
import { NONE } from './search/problem';
import { inkOf, isFact, type Section, type Subject } from './subject';

const FEWEST_BESIDE = 16; // Words in a column beside cards or a form.
const FAR_SIDE = 0.45; // Of the page's width.
const SMALLEST_PHOTO = 120; // Pixels of width.
const FIELD_HEIGHT = 40;
const TITLE_PATCH = 0.5; // Of a large part.
const SMALL_FOOTER = 12; // Leaves.
const MOST_FOOTER_STRAYS = 3;

interface Filled {
  part: Region;
  slot: Region;
}

/** The parts of a solution that have a slot, and those that the kit has to set. */
function sorted({ content, layout, solution, guests }: Solved): { filled: Filled[]; homeless: Subject[] } {
  const parts = [...content.subjects.entries()].filter(([, subject]) => !isGroup(subject));
  return {
    filled: parts.flatMap(([row, { region }]) => {
      const slot = layout[solution.partners[row]!];
      return slot ? { part: region, slot: slot.region } : [];
    }),
    homeless: parts.flatMap(([row, subject]) => (solution.partners[row] === NONE && !guests.has(row) ? subject : [])),
  };
}

/** The features of what a list's items find no slots for. */
export function itemOutcome(solved: Solved): Weights {
  const fields = solved.content.subjects.filter((subject) => !isGroup(subject));
  const strays = fields.some(isFact) && solved.layout.some(isFact) ? [] : sorted(solved).homeless;
  return {
    'item.photo-patched': strays.filter(({ region, ink }) => region.role === 'picture' && ink.width > SMALLEST_PHOTO)
      .length,
    'item.list-patched': strays.filter(({ region }) => region.repeat && region.wordCount > 0).length,
    'item.price-patched': strays.filter(({ region }) => region.role === 'price').length,
    'item.mostly-patched': Math.max(0, strays.length - 1) / fields.length,
  };
}

/** The features of a section in its host's own slots; nothing if the kit could do no better. */
export function slottedOutcome(section: Section, host: Section, solved: Solved): Weights | undefined {
  const { zone } = section.region;
  if (zone === 'header' || zone === 'sidebar' || zone !== host.region.zone || host.region.role === 'hero')
    return undefined;
  const { filled, homeless } = sorted(solved);
  if (filled.some(({ part, slot }) => isArticle(part) && slot.role === 'prose')) return undefined;
  const outcome = {
    patched:
      patchesOf(section, homeless) +
      Number(splitsText(section.tree, homeless, filled) || losesHeading(section, homeless, filled)),
    lopsided: Number(isLopsided(host, filled)),
  };
  const isAtHome =
    (zone === 'footer' && leavesOf(host.tree, host.region.id).length < SMALL_FOOTER) ||
    filled.some(({ part, slot }) => isReadingMatter(section.tree, part) && isReadingMatter(host.tree, slot));
  return isAtHome && !outcome.patched && !outcome.lopsided ? undefined : outcome;
}

/** The features of a section that the kit sets, on nothing but a host's band and under its title. */
export function plainOutcome({ tree, region }: Section, host: Section): Weights {
  const size = sum(leavesOf(tree, region.id), ({ role, box }) => (role === 'form' ? box.height / FIELD_HEIGHT : 1));
  const bulk = Math.log1p(size / 4 + region.wordCount / 40);
  const hasOwnPlace = hasReadingMatter(tree, region) && hasReadingMatter(host.tree, regionAt(host.tree, 0));
  return {
    plain: 1,
    'plain.reading': Math.max(1, bulk) * Number(hasOwnPlace),
    'plain.untitled': Number(!leadOf(host.tree, host.region).length && host.region.zone === 'main'),
    'plain.on-photo': bulk * Number(partsOf(host.tree, host.region.id).some(({ backdrop }) => backdrop)),
    // A band that holds no running text of its own does not show how to set any.
    'plain.on-colour': bulk * Number(isBand(host.tree, host.region)) * (host.region.wordCount < FEWEST_BESIDE ? 3 : 1),
  };
}

/** How much the kit would have to patch into a host. */
function patchesOf({ tree, region }: Section, homeless: Subject[]): number {
  if (region.zone !== 'footer')
    return sum(homeless, (part) => (isBulky(tree, part.region) ? 1 : part.region === part.title ? TITLE_PATCH : 0));
  const count = sum(homeless, ({ leaves }) => leaves.length);
  return count > MOST_FOOTER_STRAYS ? count / 2 : 0;
}

/** Whether a large list would have to be patched in between two texts that the host keeps together. */
const splitsText = (tree: RegionTree, homeless: Subject[], filled: Filled[]): boolean =>
  homeless.some(
    ({ region: list }) =>
      list.repeat &&
      list.zone === 'main' &&
      isBulky(tree, list) &&
      filled.some(({ part }) => part.wordCount && part.id < list.id) &&
      filled.some(({ part }) => part.wordCount && part.id > list.id),
  );

/** Whether a footer's heading would get a slot far from what it heads, since a footer's strays are set together. */
function losesHeading({ tree, region }: Section, homeless: Subject[], filled: Filled[]): boolean {
  const parts = partsOf(tree, region.id);
  return (
    region.zone === 'footer' &&
    filled.some(
      ({ part }) =>
        part.role === 'heading' && homeless.some((stray) => stray.region === parts[parts.indexOf(part) + 1]),
    )
  );
}

/** Whether a host would be left with one side nearly bare. */
function isLopsided({ tree, page, region }: Section, filled: Filled[]): boolean {
  // A footer's columns are made for their own count, and wrap badly.
  const hasColumns = (list: Region): boolean =>
    list.repeat && leavesOf(tree, list.id).length > 3 * list.children.length;
  if (region.zone === 'footer')
    return filled.some(({ part, slot }) => hasColumns(slot) && part.children.length > slot.children.length);
  const shown = filled.filter(({ slot }) => !slot.backdrop);
  const body = shown.find(({ slot }) => (slot.repeat || slot.role === 'form') && isBulky(tree, slot));
  if (!body) return false;
  const beside = shown.filter(({ slot }) => overlapX(slot.box, body.slot.box) <= 0);
  const isBare =
    beside.length > 0 &&
    beside.every(({ slot }) => slot.wordCount) &&
    sum(beside, ({ part }) => part.wordCount) < FEWEST_BESIDE;
  return isBare || startOf(page, inkOf(tree, region)) > FAR_SIDE * page.width;
}
