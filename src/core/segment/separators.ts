import { runsOf } from '../collections';
import { bottom, union } from '../page/box';
import { areSideBySide, type Block, groupUnlessAlone } from './block';

const MIN_GUTTER = 24; // Pixels. Lines and paragraphs sit closer than this.
const CLEARLY_WIDER = 1.6;

/** Bento's fourth stage: adds the groups that a page shows, by rows and by wide gutters, and its markup lacks. */
export function addSeparatorGroups(block: Block): void {
  if (!block.repeat && block.children.length > 2) block.children = separated(block.children);
  block.children.forEach(addSeparatorGroups);
}

function separated(blocks: Block[]): Block[] {
  if (blocks.some((block) => block.closed || block.backdrop)) return blocks;
  const rows = runsOf(blocks, (block, row) => !row.some((other) => areSideBySide(other, block)));
  if (rows.length === 1) {
    const columns = runsOf(
      blocks,
      (block, column) => areSideBySide(column.at(-1)!, block) || block.box.y < column.at(-1)!.box.y,
    );
    return columns.length > 1 ? columns.map(groupUnlessAlone) : blocks;
  }
  if (rows.length < blocks.length) return rows.map(groupUnlessAlone);
  const gapAbove = (block: Block, run: Block[]): number => block.ink.y - bottom(union(run.map((other) => other.ink)));
  const gaps = blocks
    .slice(1)
    .map((block, index) => gapAbove(block, [blocks[index]!]))
    .sort((a, b) => a - b);
  const widest = gaps.at(-1)!;
  if (widest < MIN_GUTTER || widest < CLEARLY_WIDER * gaps[0]!) return blocks;
  // A heading belongs with what follows it, however far below that is.
  const bands = runsOf(blocks, (block, run) => gapAbove(block, run) > widest / 1.25 && run.at(-1)!.role !== 'heading');
  return bands.length > 1 ? bands.map(groupUnlessAlone) : blocks;
}
