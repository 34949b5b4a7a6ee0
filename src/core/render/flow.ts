import { lineageOf, nodeAt } from '../page/nodes';
import type { NodeId, Page } from '../page/page';
import type { Region, RegionId } from '../segment/region';
import { ancestorsOf, append, insertAfter, insertBefore, type Piece, remove, type Tag, tag } from './dom';
import { shellOf, type Vessel } from './vessel';

/**
 * Lays filled sections into the layout's document in the content's order. Each lands inside the wrappers that its
 * original had: the real ones while the order allows, and copies of them when it does not.
 */
export class Flow {
  private readonly marks = new Map<RegionId, Piece>();
  /** The end of what has been laid so far, and the layout's node that it comes at or after. */
  private cursor: { piece: Piece; position: NodeId } | undefined;

  /** Takes the sections out of the document, and remembers their places. */
  constructor(
    private readonly page: Page,
    document: Vessel,
    sections: Region[],
  ) {
    for (const section of sections) {
      const pieces = section.nodes.flatMap((id) => document.at.get(id) ?? []).filter((piece) => piece.parent);
      if (!pieces.length) continue;
      const mark: Piece = { text: '' };
      if (section.nodes[0] === page.body) {
        (pieces[0] as Tag).children.forEach(remove);
        append(pieces[0] as Tag, [mark]);
      } else {
        insertBefore(pieces[0]!, [mark]);
        pieces.forEach(remove);
      }
      this.marks.set(section.id, mark);
    }
  }

  lay(host: Region, pieces: Piece[]): void {
    const mark = this.marks.get(host.id);
    if (!mark || !pieces.length) return;
    const position = host.nodes[0]!;
    const { cursor } = this;
    const wrappers =
      position === this.page.body
        ? [position]
        : lineageOf(this.page, nodeAt(this.page, position).parent).map(({ id }) => id);
    const isSibling = cursor?.piece.parent?.source === wrappers[0];
    if (!cursor || (position > cursor.position && !isSibling)) {
      insertAfter(mark, pieces);
      this.cursor = { piece: pieces.at(-1)!, position };
      return;
    }
    const path = [cursor.piece, ...ancestorsOf(cursor.piece)];
    const branch = path.find(({ parent }) => wrappers.includes(parent?.source ?? -1))!;
    const missing = wrappers.slice(0, wrappers.indexOf(branch.parent!.source!));
    const wrapped = missing.reduce((inner, id) => {
      const shell = shellOf(this.page, id);
      append(shell, inner);
      return [shell];
    }, pieces);
    // Among siblings a section moves up to its own place if that is still ahead, past any ornament between them.
    const isAhead =
      !missing.length &&
      mark.parent === branch.parent &&
      mark.parent!.children.indexOf(mark) > mark.parent!.children.indexOf(branch);
    insertAfter(isAhead ? mark : branch, wrapped);
    this.cursor = { piece: pieces.at(-1)!, position: Math.max(position, cursor.position) };
  }
}

/** A band of the kit's own, for a layout that has no place of the kind. */
export const bandOf = (name: string, padding: number, children: Piece[]): Tag =>
  tag(name, { class: 'bs-section', style: `padding-block:${padding}px` }, children);
