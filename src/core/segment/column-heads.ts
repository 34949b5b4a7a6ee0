import { bottom, overlapX } from '../page/box';
import { type Block, groupOf, groupUnlessAlone, isLeaf, without } from './block';

const FARTHEST = 160; // Pixels between a column's head and its body.
const LONGEST_HEAD = 5; // Words.

const edgeOf = (block: Block, at: 0 | -1): Block =>
  block.repeat || isLeaf(block) ? block : edgeOf(block.children.at(at)!, at);

function headsAbove(heads: Block, columns: Block): boolean {
  return (
    heads.repeat &&
    columns.repeat &&
    heads.children.length === columns.children.length &&
    columns.ink.y - bottom(heads.ink) < FARTHEST &&
    heads.children.every(
      (head, at) =>
        head.role === 'text' &&
        head.wordCount <= LONGEST_HEAD &&
        head.ink.y < bottom(heads.children[0]!.ink) &&
        !isLeaf(columns.children[at]!) &&
        overlapX(head.ink, columns.children[at]!.box) > head.ink.width / 2,
    )
  );
}

/** Joins a row of labels at the end of one section with the columns under them, which open the next. */
export function withColumnHeads(sections: Block[]): Block[] {
  return sections.reduce<Block[]>((joined, section) => {
    const above = joined.at(-1);
    const [heads, columns] = [above && edgeOf(above, -1), edgeOf(section, 0)];
    if (!heads || !headsAbove(heads, columns)) return [...joined, section];
    const items = heads.children.map((head, at) => groupOf([{ ...head, role: 'heading' }, columns.children[at]!]));
    const list = { ...groupOf(items, 'list'), repeat: true };
    const blocks = [without(above!, [heads]) ?? [], list, without(section, [columns]) ?? []].flat();
    return [...joined.slice(0, -1), groupUnlessAlone(blocks)];
  }, []);
}
