import { join } from 'node:path';
import { pinsOf } from '../../scripts/model/swap-examples';
import { byPages, pairOf, pairsOf, type Pair } from '../../src/core/learn/pair';
import type { Pins } from '../../src/core/match/mapping';
import { readExamples, SHIPPED_EXAMPLES } from '../../src/main/learn/shipped-examples';
import { median, ROOT, settings } from '.';

export const shippedSet = readExamples(join(ROOT, SHIPPED_EXAMPLES));
export const shippedPairs = pairsOf(shippedSet);

/** The themes or designs of a pair's two pages. */
export const designsOf = ({ example }: Pair): string[] =>
  [example.content, example.layout].map((id) => id.split('__')[1]);

/** One pair for each two pages, although some have several references. */
export const distinctPairs = byPages(shippedPairs).map(([first]) => first);

/** The same two pages with other labels. */
export const relabelled = ({ example, content, layout }: Pair, pins: Pins): Pair =>
  pairOf({ ...example, edits: pinsOf(content, layout, pins) }, content, layout);

/** The median processor time of `work` in milliseconds, which other programs disturb far less than the clock's. */
export function cpuTime(work: () => unknown, runs = settings.runs): number {
  const times = Array.from({ length: runs }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return median(times);
}
