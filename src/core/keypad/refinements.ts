import type { Box } from '../page/box';
import { type Axis, lengthOf } from './cuts';

/** A page's screenshot: one brightness, from 0 to 255, for each page pixel. */
export interface Scan {
  width: number;
  height: number;
  brightness: Uint8Array;
}

/** No cut may gain less than this share of what its parent gained. */
export const MIN_GAIN_SHARE = 0.4;
/** The first cut has no parent, so it is held to a parent that gained this many bits. */
export const FIRST_PARENT_GAIN = 0.25;
/** No region is narrower or lower than this share of its screen. */
export const MIN_SIDE_SHARE = 0.1;

const SIZE_WEIGHT = 1.2;
const DEPTH_WEIGHT = 0.2;
const SCAN_WEIGHT = 0.3;
const SCAN_LEVELS = 16;
const SCAN_SAMPLES = 64;
const BUSY_SCAN_BITS = 2; // A line through text or a photo has about this much.

/** How far a cut at this share of its area's length is from a third, with two cuts to make, or a half, with one. */
export const offBalance = (share: number, cutsLeft: number): number =>
  Math.abs(Math.abs(share - 1 / 2) - (cutsLeft === 2 ? 1 / 6 : 0));

const levelCounts = new Uint16Array(SCAN_LEVELS);

/** The entropy of the brightness under a line, from 0 for a blank one to 1 for a busy one. */
export function scanEntropy(scan: Scan, box: Box, axis: Axis, at: number): number {
  const length = lengthOf(box, axis === 'x' ? 'y' : 'x');
  levelCounts.fill(0);
  for (let sample = 0; sample < SCAN_SAMPLES; sample++) {
    const along = Math.floor(((sample + 0.5) * length) / SCAN_SAMPLES);
    const x = Math.min(scan.width - 1, axis === 'x' ? at : box.x + along);
    const y = Math.min(scan.height - 1, axis === 'x' ? box.y + along : at);
    levelCounts[(scan.brightness[y * scan.width + x]! * SCAN_LEVELS) >> 8]!++;
  }
  let bits = 0;
  for (const count of levelCounts) if (count) bits -= (count / SCAN_SAMPLES) * Math.log2(count / SCAN_SAMPLES);
  return Math.min(1, bits / BUSY_SCAN_BITS);
}

/** What Baluja's first three refinements leave of a cut's gain. As in the paper, size weighs most. */
export const preference = (imbalance: number, depth: number, scanLine: number): number =>
  (1 - SIZE_WEIGHT * imbalance) * (1 - DEPTH_WEIGHT * depth) * (1 - SCAN_WEIGHT * scanLine);
