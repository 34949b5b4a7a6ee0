import { sum } from '../collections';
import type { Comparable, Descriptor, Sketch } from '../distance/descriptor';
import { censusDistance } from '../distance/layout-distance';
import { spread } from '../distance/spread';
import type { Link } from '../plan/plan';
import type { Report } from '../report/report';

/** A result as a pitch sheet shows it, named after its design. */
export interface Direction extends Pick<Descriptor, 'palette' | 'typefaces'> {
  title: string;
  /** Its files are asset paths. */
  html: string;
}

/** The content poured into one design. */
export interface Alternative extends Direction, Pick<Descriptor, 'swatch'> {
  /** The design's snapshot. */
  layout: string;
  report: Report;
  /** How well it came out, from 0 to 1. */
  score: number;
}

export const DEFAULT_ALTERNATIVES = 12;
export const MAX_ALTERNATIVES = 100;

const LOSS_POWER = 4; // Losing a tenth of the words costs a third of the score.
const PICTURES_SHARE = 0.2;
const KIT_SHARE = 0.35;
const FAULT_FACTOR = 0.93;

/** Keeping the content matters most, then having no faults, then using the design's own slots and not its plain kit. */
export function scoreOf({ kept, stillWrong }: Report, links: readonly Link[]): number {
  const share = (part: number, whole: number): number => (whole ? Math.min(1, part / whole) : 1);
  const slotted = sum(links, ({ how }) => Number(how === 'slot' || how === 'copy'));
  return (
    share(kept.words, kept.ofWords) ** LOSS_POWER *
    (1 - PICTURES_SHARE * (1 - share(kept.pictures, kept.ofPictures))) *
    (1 - KIT_SHARE * (1 - share(slotted, links.length))) *
    FAULT_FACTOR ** stillWrong.length
  );
}

/** The designs worth trying: unlike each other in look first, and built like the content second. */
export function chooseDesigns<Design extends Sketch>(content: Comparable, designs: Design[], count: number): Design[] {
  return spread(designs, count, ({ census }) => -censusDistance(content.census, census), 1);
}

/** The best first, though one that looks like a better one gives way to a slightly worse one that does not. */
export const rankAlternatives = (alternatives: readonly Alternative[]): Alternative[] =>
  spread(
    alternatives.toSorted((a, b) => a.title.localeCompare(b.title)),
    Infinity,
    ({ score }) => score,
    0.15,
  );
