import { colorGap } from '../../core/brand/contrast';
import { maxBy, runsOf } from '../../core/collections';
import { bottom, type Box, overlapX, union } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { readColor } from '../measure/read-style';
import { BAND_SHARE, faultAt, isPainted } from './edge-faults';
import type { Edge, Fault } from './fault';
import { type Block, chainOf, columnOf, isOutOfFlow, type Run, type Survey, treeOf } from './survey';

const LEAST_GAP = 36; // Pixels between a section's content and the next thing.
const USUAL_GAP = 52;
const PANEL_GAP = 24;
const [LEAST_WITHIN, USUAL_WITHIN] = [16, 24];
const SMALLEST_FIGURE = 200;
const SMALLEST_SHAPE = 24;
const SAME_COLOR = 3; // A difference in any channel.

/** A section as it is laid out. */
interface Laid {
  tops: Block[];
  runs: Run[];
  /** Its pictures, panels, fields and buttons. */
  shapes: Block[];
  ink: Box;
  /** What paints the page's whole width behind it. */
  band: Block | undefined;
  /** What the kit set. With any, its spacing is no longer the layout's own. */
  kits: Block[];
}

/** Sections that have come too close to each other or to a change of colour, and titles that touch what they head. */
export function findCramped(survey: Survey, runs: Run[]): Fault[] {
  const sections = sectionsOf(survey, runs);
  return sections.flatMap((section, at) => {
    const above = sections[at - 1];
    const isNew = above && above.kits.length + section.kits.length > 0 && zoneOf(section) !== 'header';
    return [
      ...(isNew ? between(above, section) : []),
      ...(isMain(section) ? [...within(section), ...beyondBand(section)] : []),
    ];
  });
}

const zoneOf = ({ tops }: Laid): string | null => tops[0]!.element.getAttribute(MARKS.section);
const isMain = (section: Laid): boolean => zoneOf(section) === 'main';

function sectionsOf({ blocks, width }: Survey, runs: Run[]): Laid[] {
  const isWide = ({ box }: Block): boolean => box.width >= BAND_SHARE * width;
  const isShape = (block: Block): boolean =>
    block.box.height >= SMALLEST_SHAPE &&
    !isOutOfFlow(block) &&
    (block.element.matches('img,video,iframe,input,textarea') || (isPainted(block) && !isWide(block)));
  const regionOf = ({ element }: Block): string | null => element.getAttribute(MARKS.region);
  const marked = [...document.querySelectorAll(`[${MARKS.section}]:not([${MARKS.section}="sidebar"])`)]
    .flatMap((element) => blocks.get(element) ?? [])
    .filter((block) => !block.fixed && !isOutOfFlow(block));
  const runsByBlock = Map.groupBy(runs, ({ block }) => block);
  return runsOf(marked, (block, tops) => regionOf(block) !== regionOf(tops[0]!)).flatMap((tops) => {
    const inside = tops.flatMap(treeOf);
    const [own, shapes] = [inside.flatMap((block) => runsByBlock.get(block) ?? []), inside.filter(isShape)];
    const [first] = [...own.map(({ block }) => block), ...shapes];
    if (!first) return [];
    return {
      ...{ tops, runs: own, shapes },
      ink: union([...own, ...shapes].map(({ box }) => box)),
      band: chainOf(first).find((outer) => isWide(outer) && isPainted(outer)),
      kits: inside.filter(({ element }) => element.matches('.bs-kit')),
    };
  });
}

function between(above: Laid, below: Laid): Fault[] {
  const [end, start] = [bottom(above.ink), below.ink.y];
  if (overlapX(above.ink, below.ink) <= 0) return [];
  const [upper, lower] = [panelOf(above, below), panelOf(below, above)];
  const space = upper && lower ? lower.box.y - bottom(upper.box) : Infinity;
  if (Math.abs(space) < 2 && lower!.css.borderTopLeftRadius !== '0px')
    return [faultAt(lower!.element, lower!, { band: lower!, side: 'top', lack: PANEL_GAP, isOutside: true })];
  const seam = isOtherGround(above.band, below.band)
    ? [below.band?.box.y, above.band && bottom(above.band.box)].find(
        (y) => y !== undefined && y >= end - 1 && y <= start + 1,
      )
    : undefined;
  if (seam === undefined) return isMain(above) ? cramped(below, 'top', start - end) : [];
  return [
    ...(isMain(above) ? cramped(above, 'bottom', seam - end) : []),
    ...(isMain(below) || below.kits.length ? cramped(below, 'top', start - seam) : []),
  ];
}

/** The painted box around a section that its neighbour is not in. */
const panelOf = ({ tops }: Laid, neighbour: Laid): Block | undefined =>
  chainOf(tops[0]!).findLast((outer) => isPainted(outer) && !outer.element.contains(neighbour.tops[0]!.element));

function isOtherGround(...bands: [Block | undefined, Block | undefined]): boolean {
  const [a, b] = bands.map((band) => band?.css ?? getComputedStyle(document.body));
  return (
    bands[0] !== bands[1] &&
    (a!.backgroundImage !== b!.backgroundImage ||
      colorGap(readColor(a!.backgroundColor), readColor(b!.backgroundColor)) > SAME_COLOR)
  );
}

/** What overlaps is left alone, since designs do that on purpose. */
function cramped({ tops, shapes }: Laid, side: 'top' | 'bottom', gap: number): Fault[] {
  if (gap < -1 || gap >= LEAST_GAP) return [];
  const band = tops.at(side === 'top' ? 0 : -1)!;
  const isOutside = shapes.includes(band);
  // A text node, since a section may be cramped on both sides and each is a fault of its own.
  const subject = (side === 'top' ? band.element.firstChild : band.element) ?? band.element;
  return [faultAt(subject, band, { band, side, lack: USUAL_GAP - gap, isOutside })];
}

/** A picture or a panel that touches the title above it, or a picture that touches a button or a field. */
function within({ runs, shapes, kits }: Laid): Fault[] {
  const title = maxBy(runs.slice(0, 3), ({ fontSize }) => fontSize);
  const touches = (upper: Block, lower: Block): boolean => {
    const gap = lower.box.y - bottom(upper.box);
    return gap > -1 && gap < LEAST_WITHIN && overlapX(upper.box, lower.box) > 0;
  };
  const apart = (subject: Node, band: Block, side: Edge['side']): Fault =>
    faultAt(subject, band, { band, side, lack: USUAL_WITHIN, isOutside: true });
  const heading = title?.block.element.closest('h1,h2') && columnOf(title.block);
  const controls = kits.length ? shapes.filter(({ element }) => element.matches('a,button,input')) : [];
  const pictures = shapes.filter(({ element, box }) => element.matches('img') && box.width > SMALLEST_FIGURE);
  return [
    ...(title && heading && shapes.some((shape) => touches(heading, shape))
      ? [apart(title.node, heading, 'bottom')]
      : []),
    ...pictures
      .filter((picture) => controls.some((control) => touches(control, picture)))
      .map((picture) => apart(picture.element, picture, 'top')),
  ];
}

/** What the kit set, where it hangs out of a band of fixed height. */
function beyondBand({ kits, band }: Laid): Fault[] {
  const block =
    band && kits.find(({ box, element }) => band.element.contains(element) && bottom(box) > bottom(band.box) + 2);
  return block ? [{ kind: 'clipped', subject: block.element, block, weight: 1 }] : [];
}
