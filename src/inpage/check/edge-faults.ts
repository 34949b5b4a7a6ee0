import { bottom, type Box, right } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { readColor } from '../measure/read-style';
import type { Edge, Fault } from './fault';
import { overlayOf } from './paints';
import { type Block, chainOf, type Run, type Survey } from './survey';

export const BAND_SHARE = 0.9; // Of the page's width.
const SHORTEST_BAND = 80; // Pixels.
const LEAST_CLEARANCE = 10;
const TALLEST_BUTTON = 80;
const NEAR_A_SEAM = 24;

export const isPainted = ({ css }: Block): boolean =>
  readColor(css.backgroundColor)[3] > 0 || css.backgroundImage !== 'none';
const isInMain = ({ element }: Block): boolean => !!element.closest(`[${MARKS.section}="main"]`);

export const faultAt = (subject: Node, block: Block, edge: Edge): Fault => ({
  ...{ kind: 'at-edge', subject, block, edge },
  weight: 0.5,
  tolerable: true,
});

/** Text, buttons and pictures that touch the edge of their band, or a seam between two of its colours. */
export function findAtEdges(survey: Survey, runs: Run[]): Fault[] {
  const { blocks, width } = survey;
  const bands = new Set(
    [...blocks.values()].filter(
      (block) => block.box.width >= BAND_SHARE * width && block.box.height >= SHORTEST_BAND && isInMain(block),
    ),
  );
  const seams = new Map([...bands].map((band) => [band, seamOf(band)]));

  const touching = (subject: Node, block: Block, ink: Box, sides: Edge['side'][]): Fault[] => {
    const band = chainOf(block).find((outer) => outer.box.height > ink.height && isPainted(outer));
    if (!band || !bands.has(band)) return [];
    const gaps = { top: ink.y - band.box.y, bottom: bottom(band.box) - bottom(ink) };
    const side = sides.find((each) => gaps[each] > -1 && gaps[each] < LEAST_CLEARANCE);
    return side ? [faultAt(subject, block, { band, side })] : [];
  };
  const onSeam = ({ node, block, box }: Run): Fault[] => {
    for (const band of chainOf(block)) {
      const seam = seams.get(band);
      if (seam && seam.y > box.y - NEAR_A_SEAM && seam.y < bottom(box) + NEAR_A_SEAM)
        return [faultAt(node, block, { band, side: 'bottom', color: seam.color })];
      if (isPainted(band)) break;
    }
    return [];
  };

  const inTexts = runs.flatMap((run) => {
    const button = chainOf(run.block).find((outer) => outer.box.height < TALLEST_BUTTON && isPainted(outer));
    const faults = touching(run.node, run.block, button?.box ?? run.box, ['top', 'bottom']);
    return faults.length ? faults : onSeam(run);
  });
  // A lone picture may stand on its band's lower edge, and those that run to the page's side are meant to fill it.
  const pictures = [...document.querySelectorAll(`img[${MARKS.picture}]`)].flatMap((image) => blocks.get(image) ?? []);
  const byBand = Map.groupBy(pictures, (block) => chainOf(block).find((outer) => bands.has(outer)));
  const inPictures = [...byBand.values()]
    .filter((group) => group.every(({ box }) => box.x >= LEAST_CLEARANCE && right(box) <= width - LEAST_CLEARANCE))
    .flatMap((group) =>
      group.flatMap((block) =>
        touching(block.element, block, block.box, group.length > 1 ? ['top', 'bottom'] : ['top']),
      ),
    );
  return [...inTexts, ...inPictures];
}

/** Where a plain overlay that colours the upper part of a band ends. */
function seamOf(band: Block): { y: number; color: string } | undefined {
  for (const pseudo of ['::before', '::after']) {
    const box = overlayOf(band, pseudo)?.box;
    if (!box || box.width < BAND_SHARE * band.box.width || box.height < SHORTEST_BAND) continue;
    const { backgroundColor, backgroundImage } = getComputedStyle(band.element, pseudo);
    const isPlain = backgroundImage === 'none' && readColor(backgroundColor)[3] === 1;
    const isUpperPart = box.y <= band.box.y + 1 && bottom(box) < bottom(band.box) - NEAR_A_SEAM;
    if (isPlain && isUpperPart && backgroundColor !== band.css.backgroundColor)
      return { y: bottom(box), color: backgroundColor };
  }
  return undefined;
}
