import { area, type Box } from '../page/box';
import { type Cut, overlaps } from './cuts';
import type { Ink } from './ink';
import type { Patch } from './patches';
import type { Scan } from './refinements';

/** An area of a page, with all that lies on it. */
export interface Surface {
  box: Box;
  patches: Patch[];
  inks: Ink[];
  scan: Scan;
}

/** A way to cut a screen into at most 3×3 regions. */
export type Method = (screen: Surface) => Cut | null;

export const partOf = ({ patches, inks, scan }: Surface, box: Box): Surface => ({
  box,
  patches: patches.filter((patch) => overlaps(patch, box)),
  inks: inks.filter((ink) => overlaps(ink, box)),
  scan,
});

/** The bits that a cut gains: the entropy of the whole, less that of its sides, weighed by their areas. */
export const gainOf = (whole: Box, [first, second]: [Box, Box], entropy: (box: Box) => number): number =>
  entropy(whole) - (area(first) * entropy(first) + area(second) * entropy(second)) / area(whole);
