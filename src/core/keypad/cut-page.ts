import type { Box } from '../page/box';
import type { Page } from '../page/page';
import { bestCuts, roughCost } from './best-cuts';
import { type KeyedBox, keyedRegions, overlaps } from './cuts';
import { type Ink, inkOf, severanceProfile } from './ink';
import { depthProfile, patchesOf } from './patches';
import type { Scan } from './refinements';
import type { Method, Surface } from './surface';

export interface KeypadScreen {
  y: number;
  height: number;
  regions: KeyedBox[];
}

export interface KeypadLayout {
  width: number;
  height: number;
  screens: KeypadScreen[];
}

// In viewport heights.
const SHORTEST_SCREEN = 0.7;
const TALLEST_SCREEN = 1.3;

export function surfaceOf(page: Page, scan: Scan, inks: Ink[], box: Box): Surface {
  return { box, scan, patches: patchesOf(page, box), inks: inks.filter((ink) => overlaps(ink, box)) };
}

/** Takes a page a screenful at a time, and cuts each screen into at most 3×3 regions. */
export function cutPage(page: Page, scan: Scan, method: Method = bestCuts): KeypadLayout {
  const inks = inkOf(page);
  const screens: KeypadScreen[] = [];
  for (let y = 0; y < page.height; y += screens.at(-1)!.height) {
    const box = { x: 0, y, width: page.width, height: screenHeight(page, scan, inks, y) };
    screens.push({ y, height: box.height, regions: keyedRegions(box, method(surfaceOf(page, scan, inks, box))) });
  }
  return { width: page.width, height: page.height, screens };
}

/** Ends a screen at the quietest line near the fold, and never leaves a sliver for the last one. */
function screenHeight(page: Page, scan: Scan, allInks: Ink[], y: number): number {
  const left = page.height - y;
  const shortest = Math.round(SHORTEST_SCREEN * page.viewportHeight);
  const tallest = Math.min(Math.round(TALLEST_SCREEN * page.viewportHeight), left - shortest);
  if (tallest <= shortest) return left;
  const fold = { x: 0, y: y + shortest, width: page.width, height: tallest - shortest };
  const { inks, patches } = surfaceOf(page, scan, allInks, fold);
  const [severances, depths] = [severanceProfile(inks, fold, 'y'), depthProfile(patches, fold, 'y')];
  const costs = Array.from(
    { length: fold.height },
    (_, offset) => roughCost(severances, depths, offset) + Math.abs((shortest + offset) / page.viewportHeight - 1),
  );
  return shortest + costs.indexOf(Math.min(...costs));
}
