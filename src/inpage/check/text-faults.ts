import { area, bottom, contains, intersection, overlapX, overlapY, right } from '../../core/page/box';
import { readColor } from '../measure/read-style';
import { type Fault, faultOf, type Standards } from './fault';
import { type Block, chainOf, columnOf, isInline, isOutOfFlow, type Run, scrolls, type Survey } from './survey';

const SLACK_PX = 3;
const PHONE_MARGIN_PX = 6;
const MAX_MARGIN_PX = 64; // A layout's text may keep far from the sides by chance; this much is always enough.
const MIN_MEASURE_EM = { desktop: 6, phone: 8.5 }; // A sentence in a narrower column has a word or two on each line.
const PHONE_MEASURE_PX = 250; // Narrower than this, a paragraph that has the screen to itself wastes it.
export const GIANT_PX = 36; // Five lines of such type fill most of a phone's screen.
const SLIVER_PX = 190;
const TALLEST_LABEL_PX = 80;
const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** Laid out where no one can see any of it: in a closed drawer, a box of no size, or type of no size. */
export function isOutOfSight({ block, box, clip, fontSize }: Run, { width }: Survey): boolean {
  if (fontSize < 4 || !area(box) || clip.width < 2 || clip.height < 2) return true;
  const outer = chainOf(block).findLast(scrolls)?.box ?? box;
  return right(outer) <= 0 || bottom(outer) <= 0 || (!!block.fixed && outer.x >= width) || right(box) < -width;
}

export function findClipped(run: Run, survey: Survey): Fault | undefined {
  const { block, box } = run;
  let clip = run.clip;
  if (!block.scroller) {
    // Nothing scrolls to what lies before the page's start, or beyond the window in a fixed box.
    const [width, height] = block.fixed ? [survey.width, survey.height] : [1e6, 1e6];
    clip = intersection(clip, { x: 0, y: 0, width, height });
  }
  if (!contains(clip, box, SLACK_PX)) return faultOf('clipped', run, 2 - area(intersection(clip, box)) / area(box));
  const frame = frameOf(block);
  if (!frame) return undefined;
  if (!contains(frame.box, box, SLACK_PX)) return faultOf('clipped', run, 1, { other: frame });
  // A label has a frame of its own, which has to stay in its card.
  const isLabel =
    frame.box.height < TALLEST_LABEL_PX && frame.css.position === 'static' && frame.css.transform === 'none';
  const card = isLabel && frame.parent && frameOf(frame.parent);
  const leavesCard = card && overlapX(card.box, frame.box) < frame.box.width - SLACK_PX;
  return leavesCard ? faultOf('clipped', run, 0.5, { other: card }) : undefined;
}

/** The card, button or band that a text is meant to stay in. */
function frameOf(block: Block): Block | undefined {
  for (const outer of chainOf(block)) {
    if (scrolls(outer)) break;
    const { css, box } = outer;
    const isDrawn =
      readColor(css.backgroundColor)[3] > 0.1 ||
      css.backgroundImage !== 'none' ||
      css.borderBottomWidth !== '0px' ||
      css.boxShadow !== 'none';
    if (isDrawn && !isInline(outer) && box.height > 8) return outer;
    if (isOutOfFlow(outer) || css.transform !== 'none' || css.float !== 'none') break;
    if (css.position === 'relative' && css.inset !== '0px') break;
  }
  return undefined;
}

export function findOutsideMargins(run: Run, { width }: Survey, { device, house }: Standards): Fault | undefined {
  const { box, block } = run;
  if (block.scroller && !contains(block.scroller.box, box)) return undefined;
  const margin = device === 'phone' ? PHONE_MARGIN_PX : Math.min(house.margin, MAX_MARGIN_PX) - 2 * SLACK_PX;
  const excess = margin - Math.min(box.x, width - right(box));
  return excess > 0 ? faultOf('outside-margins', run, 0.4 + Math.min(1, excess / 400)) : undefined;
}

/** Words broken in the middle, or a sentence strung down a sliver of a column. */
export function findSqueezed(run: Run, { device }: Standards): Fault | undefined {
  const { lines, node, fontSize, block } = run;
  if (lines.length < 2 || block.css.writingMode !== 'horizontal-tb' || block.element.closest('pre,code'))
    return undefined;
  const column = columnOf(block).box;
  const isHeadline = fontSize > 22;
  // Table cells are narrow by nature.
  const isSliver = device === 'phone' && column.width < SLIVER_PX && !block.element.closest('td,th');
  if (lines.length >= (isHeadline ? 3 : 5) && isSliver && !isAloneInItsRow(block)) return faultOf('squeezed', run, 1);
  if (lines.length >= 4 && !isHeadline && column.width < MIN_MEASURE_EM[device] * fontSize)
    return faultOf('squeezed', run, 1);
  const isTower = fontSize > GIANT_PX && lines.length >= 5 && column.width < 8 * fontSize;
  if (device === 'phone' && isTower) return faultOf('squeezed', run, 0.5, { tolerable: true });
  const narrowness = PHONE_MEASURE_PX - column.width;
  if (device === 'phone' && lines.length >= 3 && narrowness > 0 && isAloneInItsRow(block)) {
    return faultOf('squeezed', run, 0.05 + narrowness / 400, { tolerable: true });
  }
  if (column.width > 14 * fontSize || UNSPACED_SCRIPTS.test(node.data)) return undefined;
  const range = new Range();
  for (const { index, 0: word } of node.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    if (range.getClientRects().length > 1 && block.css.hyphens !== 'auto') return faultOf('squeezed', run, 0.9);
  }
  return undefined;
}

const isAloneInItsRow = (block: Block): boolean =>
  chainOf(columnOf(block)).every(
    ({ box, parent }) =>
      !parent?.children.some(
        (other) =>
          other.box !== box &&
          !isOutOfFlow(other) &&
          overlapY(other.box, box) > 4 &&
          overlapX(other.box, box) < 4 &&
          other.box.width > 0,
      ),
  );

export function findOverlaps(runs: Run[]): Fault[] {
  const lines = runs
    .flatMap((run) => run.lines.map((line) => ({ run, line: intersection(line, run.clip) })))
    .filter(({ run, line }) => area(line) && (!run.block.scroller || contains(run.block.scroller.box, line)))
    .sort((a, b) => a.line.y - b.line.y);
  const faults = new Map<Run, Fault>();
  lines.forEach(({ run, line }, index) => {
    for (let next = index + 1; next < lines.length && lines[next]!.line.y < bottom(line); next++) {
      const other = lines[next]!;
      if (overlapX(line, other.line) <= SLACK_PX + 1 || overlapY(line, other.line) <= 2) continue;
      if (run === other.run && line.y === other.line.y) continue; // An ellipsis gives its line a second box.
      // What a fixed bar passes over is a matter of covering.
      if (run.block.fixed !== other.run.block.fixed && line.y > innerHeight / 2) continue;
      faults.set(run, faultOf('overlapping', run, 1.5, { other: other.run.block }));
      faults.set(other.run, faultOf('overlapping', other.run, 1.5, { other: run.block }));
    }
  });
  return [...faults.values()];
}
