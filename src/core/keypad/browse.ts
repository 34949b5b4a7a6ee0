import { type Box, overlapY } from '../page/box';
import type { Tile } from '../page/snapshot';
import type { KeypadView, Zone } from './keypad-view';

/** Where a visitor is. The studio and the exported file both browse by these rules. */
export interface Position {
  screen: number;
  /** The keys pressed to get here from the whole screen. */
  keys: number[];
  mode: 'picture' | 'text';
}

export const START: Position = { screen: 0, keys: [], mode: 'picture' };

export function zoneAt({ screens }: KeypadView, { screen, keys }: Position): Zone {
  return keys.reduce((zone, key) => zone.regions.find((region) => region.key === key)!, screens[screen]!);
}

/** 1–9 zoom, 0 goes back, * changes between picture and text, # and the arrows turn the screen. Other keys do nothing. */
export function press(view: KeypadView, position: Position, key: string): Position {
  const { screen, keys, mode } = position;
  const count = view.screens.length;
  if (key === '0') return keys.length ? { ...position, keys: keys.slice(0, -1) } : { ...position, mode: 'picture' };
  if (key === '*' || key === 't') return { ...position, mode: mode === 'text' ? 'picture' : 'text' };
  if (key === '#' || key === 'ArrowRight') return { screen: (screen + 1) % count, keys: [], mode };
  if (key === 'ArrowLeft') return { screen: (screen + count - 1) % count, keys: [], mode };
  const region = zoneAt(view, position).regions.find((candidate) => String(candidate.key) === key);
  return region ? { ...position, keys: [...keys, region.key] } : position;
}

/** A whole screen is always a picture, since that is where regions are chosen. */
export const showsText = ({ keys, mode }: Position): boolean => mode === 'text' && keys.length > 0;

type Place = Record<'left' | 'top' | 'width' | 'height', string>;

/** The CSS that puts `inner` in its place in an element that shows `outer`. */
export function placeIn(outer: Box, inner: Box): Place {
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return {
    left: percent(inner.x - outer.x, outer.width),
    top: percent(inner.y - outer.y, outer.height),
    width: percent(inner.width, outer.width),
    height: percent(inner.height, outer.height),
  };
}

export function tilesIn({ tiles, tileWidth }: KeypadView, box: Box): { tile: Tile; place: Place }[] {
  return tiles.flatMap((tile) => {
    const whole = { x: 0, y: tile.y, width: tileWidth, height: tile.height };
    return overlapY(whole, box) > 0 ? { tile, place: placeIn(box, whole) } : [];
  });
}

export function captionOf({ screens }: KeypadView, { screen, keys }: Position): string {
  return [`Screen ${screen + 1} of ${screens.length}`, ...keys].join(' › ');
}
