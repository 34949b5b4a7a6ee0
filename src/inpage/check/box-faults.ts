import { area, type Box, intersection, overlapX, overlapY, right } from '../../core/page/box';
import { MARKS } from '../../core/plan/marks';
import { type Fault, faultOf } from './fault';
import { type Block, chainOf, columnOf, CONTENT_PICTURE, isOutOfFlow, type Run, type Survey } from './survey';

const MAX_STRETCH = 1.08;
const LEAST_SHOWN = 0.8;

/** How far a box reaches past the side of the page to which one can scroll. */
function overhangOf({ box, clip, fixed, scroller }: Block, { width }: Survey): number {
  const shown = intersection(box, clip);
  if (fixed || scroller || !shown.width || !box.height) return 0;
  return document.dir === 'rtl' ? -shown.x : right(shown) - width;
}

/** The outermost boxes, and the texts, that make the page scroll sideways. */
export function findSpills(survey: Survey): Fault[] {
  const spill = document.documentElement.scrollWidth - survey.width;
  if (spill <= 1) return [];
  const spills = (block: Block | undefined): boolean => !!block && overhangOf(block, survey) > 1;
  const fault = (subject: Node, block: Block, overhang: number, run?: Run): Fault => ({
    ...{ kind: 'spilling', subject, block, run },
    weight: 3 + overhang / 50,
  });
  const faults = [...survey.blocks.values()]
    .filter((block) => spills(block) && !spills(block.parent))
    .map((block) => fault(block.element, block, overhangOf(block, survey)));
  for (const run of survey.runs) {
    const overhang = overhangOf({ ...run.block, box: run.box, clip: run.clip }, survey);
    const isScrolled = /auto|scroll/.test(run.block.css.overflowX);
    if (overhang > 1 && !isScrolled && !spills(run.block)) faults.push(fault(run.node, run.block, overhang, run));
  }
  // A pseudo-element or a margin has no box of its own to blame.
  return faults.length ? faults : [fault(document.body, survey.blocks.get(document.body)!, spill)];
}

export function findStretched({ blocks }: Survey): Fault[] {
  return [...document.images].flatMap((image): Fault[] => {
    const block = blocks.get(image);
    if (!block || block.css.objectFit !== 'fill' || !image.naturalWidth || image.width < 16 || image.height < 16)
      return [];
    const stretch = image.width / image.height / (image.naturalWidth / image.naturalHeight);
    return Math.max(stretch, 1 / stretch) > MAX_STRETCH
      ? [{ kind: 'stretched', subject: image, block, weight: 1 }]
      : [];
  });
}

const isBeside = (a: Box, b: Box): boolean =>
  overlapY(a, b) >= Math.min(a.height, b.height) / 2 && overlapX(a, b) < a.width / 2;

/** How many rows a menu takes, or 0 when it is a column by design. */
export function rowsOf(menu: Block): number {
  const entries = menu.children.filter(({ box }) => box.width && box.height);
  const rows = entries.filter((entry, at) => !at || !isBeside(entry.box, entries[at - 1]!.box));
  return rows.length === entries.length ? 0 : rows.length;
}

export function findCrowdedMenus({ blocks, runs }: Survey): Fault[] {
  return [
    ...document.querySelectorAll(`[${MARKS.menu}]:not([${MARKS.section}="footer"] *,[${MARKS.section}="sidebar"] *)`),
  ].flatMap((menu): Fault[] => {
    const block = blocks.get(menu);
    const rows = block ? rowsOf(block) : 0;
    if (!block || !rows) return [];
    const brokenLabels = runs.filter((run) => run.lines.length > 1 && menu.contains(run.node)).length;
    const weight = 0.3 * (rows - 1 + brokenLabels);
    return weight ? [{ kind: 'crowded', subject: menu, block, weight, tolerable: rows <= 2 }] : [];
  });
}

export function findBrokenName(runs: Run[]): Fault[] {
  return runs
    .filter(({ lines, block }) => lines.length > 1 && block.element.closest(`[${MARKS.logo}]`))
    .map((run) => faultOf('squeezed', run, 0.2, { tolerable: true }));
}

const runsInto = ({ block, box }: Run, picture: Block): boolean =>
  overlapX(columnOf(block).box, picture.box) <= 0 && overlapX(box, picture.box) > 0;

/** Text on a picture or player of another section, or that runs out of its column into one. */
export function findTextOnMedia({ blocks }: Survey, runs: Run[]): Fault[] {
  const sectionOf = ({ element }: Block): Element | null => element.closest(`[${MARKS.section}]`);
  const media = [...document.querySelectorAll(`img[${MARKS.picture}],video,iframe`)]
    .flatMap((element) => blocks.get(element) ?? [])
    .filter(({ fixed, scroller }) => !fixed && !scroller);
  return runs.flatMap((run) => {
    const other = media.find((picture) => {
      const shown = intersection(picture.box, picture.clip);
      if (!run.lines.some((line) => overlapX(line, shown) > 12 && overlapY(line, shown) > line.height / 2))
        return false;
      if (run.block.fixed || run.block.scroller) return false;
      const [own, its] = [sectionOf(run.block), sectionOf(picture)];
      return (
        (own !== its || runsInto(run, picture)) &&
        own?.getAttribute(MARKS.section) === 'main' &&
        its?.getAttribute(MARKS.section) === 'main' &&
        !chainOf(run.block).some(isOutOfFlow)
      );
    });
    return other ? faultOf('overlapping', run, 1.5, { other }) : [];
  });
}

/** The content's pictures and players that have collapsed, or that the kit set and their box cuts off. */
export function findCutPictures({ blocks }: Survey): Fault[] {
  const pictures = document.querySelectorAll(CONTENT_PICTURE);
  return [...pictures].flatMap((subject): Fault[] => {
    const block = blocks.get(subject);
    if (!block || subject.closest('details')) return [];
    const size = area(block.box);
    if (size && block.scroller) return [];
    const shown = !size ? 0 : subject.closest('.bs-kit') ? area(intersection(block.box, block.clip)) / size : 1;
    return shown < LEAST_SHOWN ? [{ kind: 'clipped', subject, block, weight: 2 - shown }] : [];
  });
}

/** Words that are laid over a picture, and have outgrown it. */
export function findOutgrownPictures({ blocks }: Survey): Fault[] {
  return [...document.querySelectorAll(`[${MARKS.section}="main"] img`)].flatMap((subject): Fault[] => {
    const block = blocks.get(subject);
    const other = block?.parent?.children.find(
      ({ css, box, element }) =>
        css.position === 'absolute' &&
        box.height > block.box.height &&
        overlapX(box, block.box) > box.width - 2 &&
        overlapY(box, block.box) > block.box.height / 2 &&
        element.textContent.trim(),
    );
    return block && other && !isOutOfFlow(block) ? [{ kind: 'clipped', subject, block, other, weight: 2 }] : [];
  });
}
