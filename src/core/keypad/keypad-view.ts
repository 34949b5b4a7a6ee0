import { type Box, overlapX, overlapY } from '../page/box';
import type { Page } from '../page/page';
import { type Snapshot, type Tile, VIEWPORTS } from '../page/snapshot';
import { bestCuts } from './best-cuts';
import { type KeypadLayout, surfaceOf } from './cut-page';
import { type KeyedBox, keyedRegions } from './cuts';
import { type Ink, inkOf } from './ink';
import { type Passage, passagesOf } from './passages';
import type { Scan } from './refinements';

/** A screen or a region, as far as it can be zoomed. A screen's key is 0. */
export interface Zone extends KeyedBox {
  /** Indexes into `KeypadView.passages`. */
  passages: number[];
  regions: Zone[];
}

/** All that the studio and the exported file need to browse a page by keypad. */
export interface KeypadView {
  title: string;
  lang: string;
  direction: Page['direction'];
  /** The width of the screenshot, which a page that scrolls sideways exceeds. */
  tileWidth: number;
  tiles: Tile[];
  passages: Passage[];
  screens: Zone[];
}

const MAX_ZOOMS = 3;
const GRAZE_PX = 4;

export function keypadView(snapshot: Snapshot, scan: Scan, layout: KeypadLayout): KeypadView {
  const { page, metadata, tiles, url, source, device } = snapshot;
  const inks = inkOf(page);
  const passages = passagesOf(page, url);

  function zone(box: KeyedBox, regions: KeyedBox[], zooms: number): Zone {
    const isInside = (passage: Passage): boolean =>
      overlapX(passage.box, box) >= Math.min(GRAZE_PX, passage.box.width) && overlapY(passage.box, box) >= GRAZE_PX;
    const inner = (region: Box): KeyedBox[] => (zooms + 1 < MAX_ZOOMS ? cutAgain(page, scan, inks, region) : []);
    return {
      ...box,
      passages: passages.flatMap((passage, index) => (isInside(passage) ? index : [])),
      regions: regions.map((region) => zone(region, inner(region), zooms + 1)),
    };
  }

  const screens = layout.screens.map(({ y, height, regions }) =>
    zone({ key: 0, x: 0, y, width: page.width, height }, regions, 0),
  );
  const { title, lang } = metadata;
  const tileWidth = VIEWPORTS[device].width;
  return { title: title || source, lang, direction: page.direction, tileWidth, tiles, passages, screens };
}

/** A region that a phone already shows above life size, or that will not part, is as far as zooming goes. */
function cutAgain(page: Page, scan: Scan, inks: Ink[], { x, y, width, height }: Box): KeyedBox[] {
  if (Math.max(width, height) < 0.75 * VIEWPORTS.phone.width) return [];
  const box = { x, y, width, height };
  const regions = keyedRegions(box, bestCuts(surfaceOf(page, scan, inks, box)));
  return regions.length > 1 ? regions : [];
}
