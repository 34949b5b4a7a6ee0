import { leadOf } from '../match/lead';
import { lineageOf, nodeAt, paints, styleAt } from '../page/nodes';
import type { NodeId, Page } from '../page/page';
import { leavesUnder, pathOf } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import { addClass, ancestorsOf, isTag, type Piece, remove, type Tag } from './dom';
import { isRow, roomIn } from './room';
import type { Stage } from './stage';
import type { Vessel } from './vessel';

const PROSE_WIDTH = 900; // Pixels.
const NARROWED = 0.7; // Of the room that there is.
const SHORTEST_PROSE = 50; // Words.
const WRAPPER = /^(div|section|article|hgroup)$/;
const UNBOXED = 'display:block;float:none;height:auto;min-height:auto;padding:0!important;margin-block:0!important';

/** Empties a frame of all but what was written and the rule under it. Returns the frame's children that hold those. */
export function keepLead({ layout, looks }: Stage, frame: Tag, written: Piece[], centred: boolean): Piece[] {
  const { page } = layout;
  const paths = written.map((piece) => [piece, ...ancestorsOf(piece)]).filter((path) => path.includes(frame));
  const kept = new Set(paths.flatMap((path) => path.slice(0, path.indexOf(frame))));
  const wrappers = [...kept].filter(isTag).filter((piece) => piece.source !== undefined && !written.includes(piece));
  const rules = new Set<Piece>();
  for (const wrapper of [frame, ...wrappers]) {
    wrapper.stretched = true;
    wrapper.children.filter(isTag).forEach((child, at, children) => {
      if (kept.has(child) || child.name === 'style' || child.name === 'link') return;
      const isBare = child.source !== undefined && !leavesUnder(layout, child.source).length;
      if (isBare && kept.has(children[at - 1]!) && paints(styleAt(page, child.source!))) rules.add(child);
      else if (!(isBare && wrapper === frame && isLayer(page, child.source!))) remove(child);
    });
  }
  // A copyright line may be a column of its own.
  const columns = written.filter(isTag).filter((piece) => kept.has(piece) && isInFooter(layout, piece));
  const sidesOf = ({ source }: Tag): string =>
    centred
      ? `margin-inline:auto;min-width:min(100%,${Math.floor(nodeAt(page, source!).box.width)}px)`
      : 'width:auto;max-width:none;margin-inline:0';
  for (const wrapper of [...wrappers, ...columns])
    if (isPlainWrapper(page, wrapper)) looks.restyle(wrapper, `${UNBOXED};${sidesOf(wrapper)}`);
  if (centred)
    for (const piece of [...kept].filter(isTag)) addClass(piece, looks.classOf('text-align:center;margin-inline:auto'));
  return frame.children.filter((child) => kept.has(child) || rules.has(child));
}

const isInFooter = (layout: RegionTree, { source }: Tag): boolean =>
  source !== undefined && leavesUnder(layout, source)[0]?.zone === 'footer';

/** A tint or a picture that is spread under a whole band. */
const isLayer = (page: Page, id: NodeId): boolean =>
  styleAt(page, id).position === 'absolute' && nodeAt(page, id).box.width > 0.9 * page.width;

const isPlainWrapper = (page: Page, { name, source }: Tag): boolean =>
  WRAPPER.test(name) && !paints(styleAt(page, source!));

/** The margin that the last text of a lead leaves under itself. */
export function marginUnder(page: Page, piece: Piece | undefined): number {
  if (!piece || !isTag(piece) || piece.source === undefined) return 0;
  const own = isPlainWrapper(page, piece) ? 0 : styleAt(page, piece.source).margin[2];
  return Math.max(own, marginUnder(page, piece.children.findLast(isTag)));
}

/** A line under a title is kept narrow, which would leave half the section bare beside several paragraphs. */
export function widenForProse({ layout, looks }: Stage, leaf: Region, slot: Region, vessel: Vessel): void {
  const { page } = layout;
  const section = pathOf(layout, slot.id).at(-1)!;
  if (leaf.wordCount < Math.max(SHORTEST_PROSE, 2 * slot.wordCount) || !leadOf(layout, section).includes(slot)) return;
  for (const { id, parent, box } of lineageOf(page, slot.core).filter(({ id }) => id > section.nodes[0]!)) {
    const copy = vessel.at.get(id);
    const isNarrowed =
      styleAt(page, id).display === 'block' && box.width < Math.min(PROSE_WIDTH, NARROWED * roomIn(page, parent).width);
    if (copy && isTag(copy) && isNarrowed && !isRow(page, parent))
      looks.restyle(copy, `width:auto;max-width:${PROSE_WIDTH}px`);
  }
}
