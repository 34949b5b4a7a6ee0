import { blend, colorGap, contrast, isVivid, WHITE } from '../../core/brand/contrast';
import { isDark } from '../../core/page/backdrop';
import { type Box, centerY, overlapX, overlapY } from '../../core/page/box';
import type { Rgba } from '../../core/page/page';
import { MARKS } from '../../core/plan/marks';
import { readColor } from '../measure/read-style';
import { type Fault, faultOf, type Standards } from './fault';
import { compareDepths, textDepth } from './paint-order';
import { findPaints, type Paint, type Point } from './paints';
import type { Run, Survey } from './survey';
import { loadSwatch } from './swatch';

/** Contrast ratios. A designer's own faint pairing is let be; one that we brought about is held to more. */
const CONTRAST = { faintest: 1.5, onOwnPicture: 2, newPairing: 2.4, onNewPicture: 3, largeText: 3, smallText: 4.5 };
const LARGE_TEXT_PX = 24;
const SAME_COLOR_GAP = 24;
const COVERING_ALPHA = 0.6;
const MAX_FAINT_SHARE = 0.7; // A badge with white letters has a good deal of white, and still reads on white.

/** A text, or any other patch of the page that stands where text would. */
type Spot = Pick<Run, 'block' | 'lines' | 'box'> & { node: Node };

/** What lies under and over a text. */
export interface Backdrop {
  /** At several points of the text. */
  colors: Rgba[];
  picture?: Paint;
  cover?: Paint;
  uncertain: boolean;
}

/** Works backdrops out from boxes and painting order, which is many times faster than a screenshot. */
export function backdropReader(survey: Survey): (run: Spot) => Promise<Backdrop> {
  const paints = findPaints(survey).sort((a, b) => compareDepths(a.depth, b.depth));
  const loaded = new Map<Paint, (point: Point) => Rgba[]>();

  return async (run) => {
    const near = paints.filter((paint) => canMeet(paint, run, survey));
    for (const paint of near) if (!loaded.has(paint)) loaded.set(paint, await paint.load());
    const depth = textDepth(run.block.layer);
    const backdrop: Backdrop = { colors: [], uncertain: false };
    for (const point of pointsOf(run)) {
      let [color, picture, uncertain] = [WHITE, undefined as Paint | undefined, false];
      for (const paint of near) {
        const isOwn = paint.depth === paint.block.layer.depth && paint.block.element.contains(run.node);
        // Text that is a scroll away comes to lie on its own ancestors.
        if (!holds(paint.box, point) && !(isOwn && (run.block.scroller || run.block.fixed))) continue;
        const films = loaded.get(paint)!(point);
        const alpha = Math.max(0, ...films.map((film) => film[3])) * paint.opacity;
        if (!isOwn && compareDepths(paint.depth, depth) > 0) {
          if (alpha > COVERING_ALPHA && !paint.uncertain) backdrop.cover = paint;
          continue;
        }
        for (const film of films) color = blend(film, color, paint.opacity);
        if (alpha > 0.95) [picture, uncertain] = [undefined, false];
        if (paint.hasPicture && films.length > 1) picture = paint;
        uncertain ||= paint.uncertain;
      }
      backdrop.colors.push(color);
      backdrop.picture ??= picture;
      backdrop.uncertain ||= uncertain;
    }
    return backdrop;
  };
}

function canMeet({ block, box }: Paint, run: Spot, { height }: Survey): boolean {
  if (block.element === run.node && block !== run.block) return false;
  if (block.element.contains(run.node) && (run.block.scroller || run.block.fixed)) return true;
  if (block.fixed && block.fixed !== run.block.fixed) {
    // A fixed backdrop or side column is beside everything in turn; a bar at the bottom is scrolled clear of.
    if (box.height >= 0.9 * height) return overlapX(box, run.box) > 0;
    if (block.fixed.box.y > height / 2) return false;
  }
  if (block.scroller && block.scroller !== run.block.scroller && !block.scroller.element.contains(run.node))
    return false;
  return overlapY(box, run.box) > 0 && overlapX(box, run.box) > 0;
}

const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

function pointsOf({ lines }: Spot): Point[] {
  const sampled = lines.length > 1 ? [lines[0]!, lines.at(-1)!] : lines;
  return sampled.flatMap((line) =>
    [0.1, 0.5, 0.9].map((share) => ({ x: line.x + share * line.width, y: centerY(line) })),
  );
}

export async function findBackdropFaults(survey: Survey, runs: Run[], standards: Standards): Promise<Fault[]> {
  const backdropOf = backdropReader(survey);
  const faults = await findFaintLogo(survey, backdropOf);
  for (const run of runs) {
    if (!/[\p{L}\p{N}]/u.test(run.node.data) || run.block.element.closest(':disabled')) continue;
    const { colors, picture, cover, uncertain } = await backdropOf(run);
    if (cover) {
      faults.push(faultOf('covered', run, 2, { other: cover.block }));
      continue;
    }
    const { css, opacity } = run.block;
    const [red, green, blue, alpha] = readColor(css.webkitTextFillColor);
    const ink: Rgba = [red, green, blue, alpha * opacity];
    if (uncertain || (!alpha && isPaintedByBackground(run))) continue;
    const backdrop = colors.reduce((a, b) => (contrast(ink, b) < contrast(ink, a) ? b : a));
    const wanted = wantedContrast(run, { ink, backdrop, picture }, standards);
    const ratio = contrast(ink, backdrop);
    if (ratio >= wanted) continue;
    const reading = { ink, backdrop, wanted, picture };
    faults.push(faultOf('unreadable', run, 1.5 - ratio / wanted, { reading }));
  }
  return faults;
}

/** A logo drawn for a white bar can vanish on a dark one, and a bar's colour often differs on a phone. */
async function findFaintLogo({ blocks }: Survey, backdropOf: (spot: Spot) => Promise<Backdrop>): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const image of document.querySelectorAll<HTMLImageElement>(
    `img[${MARKS.logo}],[${MARKS.logo}] img,.bs-menu-bar img`,
  )) {
    const block = blocks.get(image);
    const swatch = block?.css.filter === 'none' && !/\.jpe?g$/.test(image.src) && (await loadSwatch(image.src));
    if (!block || !swatch || !swatch.inks.length) continue;
    // Its own pixels are no part of its backdrop.
    const { colors, uncertain } = await backdropOf({
      node: image,
      block: block.parent!,
      lines: [block.box],
      box: block.box,
    });
    const backdrop = blend(readColor(block.css.backgroundColor), colors[1]!);
    const faint = swatch.inks.filter((ink) => contrast(ink, backdrop) < CONTRAST.faintest);
    const mean = swatch.inks.reduce((all, ink, at) => blend(ink, all, 1 / (at + 1)));
    // Thin white lettering leaves few inks, and a strong colour sinks into a dark ground sooner than a grey.
    const isWeak = isDark(backdrop) === isVivid(mean) && contrast(mean, backdrop) < CONTRAST.onOwnPicture;
    if (uncertain || !swatch.isCutOut || (!isWeak && faint.length < MAX_FAINT_SHARE * swatch.inks.length)) continue;
    const reading = { ink: faint[faint.length >> 1] ?? mean, backdrop, wanted: CONTRAST.faintest };
    faults.push({ kind: 'unreadable', subject: image, block, weight: 1, reading });
  }
  return faults;
}

function isPaintedByBackground({ block }: Run): boolean {
  for (let at: Run['block'] | undefined = block; at; at = at.parent) if (at.css.backgroundClip === 'text') return true;
  return false;
}

function wantedContrast(
  run: Run,
  { ink, backdrop, picture }: { ink: Rgba; backdrop: Rgba; picture?: Paint },
  { house, recolored }: Standards,
): number {
  if (picture?.block.element.hasAttribute(MARKS.picture)) return CONTRAST.onNewPicture;
  if (picture) return CONTRAST.onOwnPicture;
  if (run.block.element.closest('pre')) return CONTRAST.faintest;
  const isOwnPairing = house.inks.some(
    (own) => colorGap(own.color, ink) < SAME_COLOR_GAP && colorGap(own.backdrop, backdrop) < SAME_COLOR_GAP,
  );
  if (isOwnPairing) return CONTRAST.faintest;
  if (!recolored || !(isVivid(ink) || isVivid(backdrop))) return CONTRAST.newPairing;
  return run.fontSize >= LARGE_TEXT_PX ? CONTRAST.largeText : CONTRAST.smallText;
}
