import { maxBy } from '../collections';
import { area, centerX } from '../page/box';
import { regionAt } from '../segment/read';
import type { Region, RegionTree, Role, Zone } from '../segment/region';

/** A page's largest regions as a tree, `STRIDE` bytes for each, parents first. */
export type Outline = Uint8Array;

export const MAX_REGIONS = 40;
const MAX_ITEMS = 3; // A list of ten posts is the same design as a list of three.

/** Offsets into a region's bytes. A parent is its index plus one; measures run from 0 to 255. */
export const FIELD = { parent: 0, kind: 1, zone: 2, center: 3, width: 4, top: 5, height: 6, words: 7, across: 8 };
export const STRIDE = 9;

// Stored outlines hold these numbers, so they never change.
const KINDS: Record<Role, number> = {
  ...{ page: 0, header: 1, hero: 2, section: 3, group: 3, sidebar: 4, footer: 5, navigation: 6, list: 7, item: 8 },
  ...{ prose: 9, text: 9, quote: 9, code: 9, table: 9, form: 10, search: 10, logo: 11, heading: 12 },
  ...{ meta: 13, price: 13, link: 13, button: 14, picture: 15, media: 15, icon: 15 },
};
export const KIND_COUNT = 16;
const ZONES: Record<Zone, number> = { header: 0, main: 1, sidebar: 2, footer: 3 };

export const regionCount = (outline: Outline): number => outline.length / STRIDE;

/** A share from 0 to 1 as a byte. */
export const toByte = (share: number): number => Math.round(255 * Math.max(0, Math.min(1, share)));

export function outlineOf(tree: RegionTree): Outline {
  const { width, height } = tree.page;
  const kept = largestRegions(tree);
  const bytes = kept.flatMap((region) => {
    const { box, children } = region;
    const first = children.length ? regionAt(tree, children[0]!).box : box;
    const across = children.filter((id) => regionAt(tree, id).box.y < first.y + first.height / 2).length;
    return [
      kept.findIndex(({ id }) => id === region.parent) + 1,
      KINDS[region.role],
      ZONES[region.zone],
      toByte(centerX(box) / width),
      toByte(box.width / width),
      // The root stretches the top of the page, where designs differ most and content moves things least.
      toByte(Math.sqrt(Math.max(0, box.y) / height)),
      toByte(Math.log2(Math.max(1, box.height) / 16) / 8),
      toByte(Math.log2(1 + region.wordCount) / 10),
      toByte((across - 1) / 3),
    ];
  });
  return Uint8Array.from(bytes);
}

/** Opens the tree largest region first. Sections come before anything in them, so a thin header is never lost. */
function largestRegions(tree: RegionTree): Region[] {
  const kept: Region[] = [];
  const waiting = new Set([regionAt(tree, 0)]);
  const sizeOf = ({ box, parent, zone }: Region): number =>
    area(box) * (parent === 0 ? 1000 : 1) * (zone === 'header' ? 8 : 1);
  while (waiting.size && kept.length < MAX_REGIONS) {
    const region = maxBy(waiting, sizeOf)!;
    waiting.delete(region);
    kept.push(region);
    const children = region.children.map((id) => regionAt(tree, id)).filter(({ closed }) => !closed);
    for (const child of region.repeat ? children.slice(0, MAX_ITEMS) : children) waiting.add(child);
  }
  return kept.sort((a, b) => a.id - b.id);
}
