import { runsOf } from '../collections';
import { elementAt, lineageOf, nodeAt, wordsIn } from '../page/nodes';
import type { NodeId, Page } from '../page/page';
import type { Region } from '../segment/region';
import {
  ancestorsOf,
  append,
  comesAfter,
  insertAfter,
  insertBefore,
  isTag,
  type Piece,
  remove,
  tag,
  type Tag,
} from './dom';
import { isRow, roomIn } from './room';
import { shellOf, topsOf, type Vessel, vesselOf } from './vessel';

/**
 * Lays filled sections into the layout's document in the content's order. Each lands inside the wrappers that its
 * original had: the real ones while the order allows, and copies of them when it does not.
 */
export class Flow {
  /** Where each run of a section's nodes was, by the run's first node. */
  private readonly marks = new Map<NodeId, Piece>();
  private readonly originals = new Map<Piece, Piece[]>();
  /** The end of what has been laid so far. */
  private cursor: Piece | undefined;

  /** Takes the sections out of the document, and remembers their places. */
  constructor(
    private readonly page: Page,
    document: Vessel,
    sections: Region[],
  ) {
    for (const run of sections.flatMap((section) => this.runsIn(section))) {
      const pieces = run.flatMap((id) => document.at.get(id) ?? []).filter((piece) => piece.parent);
      if (!pieces.length) continue;
      const mark: Piece = { text: '' };
      insertBefore(pieces[0]!, [mark]);
      pieces.forEach(remove);
      this.marks.set(run[0]!, mark);
      this.originals.set(mark, pieces);
    }
  }

  /** A section's nodes, in runs of siblings with whatever ornaments stand between them. */
  private runsIn(section: Region): NodeId[][] {
    const { page } = this;
    return runsOf(topsOf(page, section), (id, run) => nodeAt(page, id).parent !== nodeAt(page, run[0]!).parent).map(
      (run) =>
        elementAt(page, nodeAt(page, run[0]!).parent).children.filter(
          (id) => run.includes(id) || (id > run[0]! && id < run.at(-1)! && !wordsIn(page, [id])),
        ),
    );
  }

  /** A fresh copy of a section. Each run is in a copy of its parent, so that what is added beside it stays with it. */
  copyOf(host: Region): Vessel {
    const at = new Map<NodeId, Piece>();
    const holders = this.runsIn(host).map((run) => {
      const copy = vesselOf(this.page, run);
      for (const [id, piece] of copy.at) at.set(id, piece);
      return Object.assign(copy.root, { source: nodeAt(this.page, run[0]!).parent });
    });
    return { root: tag('div', {}, holders), at };
  }

  /** Lays a filled copy, and returns its outermost pieces. */
  lay(host: Region, copy: Vessel): Piece[] {
    return this.runsIn(host).flatMap((run, at) => {
      const { children } = copy.root.children[at] as Tag;
      if (children.length) this.layRun(run[0]!, children);
      return children;
    });
  }

  /** A column that got nothing has its own sections back, so that it can keep its room when they are emptied. */
  close(): void {
    if (!this.cursor) for (const [mark, pieces] of this.originals) insertAfter(mark, pieces);
  }

  private layRun(position: NodeId, pieces: Piece[]): void {
    const mark = this.marks.get(position);
    if (!mark) return;
    const { cursor, page } = this;
    const wrappers = lineageOf(page, nodeAt(page, position).parent).map(({ id }) => id);
    const column = cursor && [cursor, ...ancestorsOf(cursor)].find(({ source }) => source === position);
    const [only] = pieces;
    if (column && isTag(column) && pieces.length === 1 && isTag(only!) && isColumn(page, position)) {
      // A second copy of a column would stand beside the first, so it continues the first.
      append(column, [tag('div', { style: 'height:32px;clear:both' }), ...only.children]);
      return;
    }
    this.cursor = pieces.at(-1)!;
    if (!cursor || (comesAfter(mark, cursor) && cursor.parent?.source !== wrappers[0]))
      return insertAfter(mark, pieces);
    const branch = [cursor, ...ancestorsOf(cursor)].find(({ parent }) => wrappers.includes(parent?.source ?? -1))!;
    const missing = wrappers.slice(0, wrappers.indexOf(branch.parent!.source!));
    const wrapped = missing.reduce((inner, id) => {
      const shell = shellOf(page, id);
      append(shell, inner);
      return [shell];
    }, pieces);
    // Among siblings a section moves up to its own place if that is still ahead, past any ornament between them.
    const isAhead =
      !missing.length &&
      mark.parent === branch.parent &&
      mark.parent!.children.indexOf(mark) > mark.parent!.children.indexOf(branch);
    insertAfter(isAhead ? mark : branch, wrapped);
  }
}

const isColumn = (page: Page, id: NodeId): boolean => {
  const { parent, box } = nodeAt(page, id);
  return isRow(page, parent) && box.width < 0.9 * roomIn(page, parent).width;
};
