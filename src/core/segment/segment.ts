import { commonest } from '../collections';
import { area, union } from '../page/box';
import { countWords, elementAt, styleAt, textsIn } from '../page/nodes';
import type { Page } from '../page/page';
import type { Edit, Side } from '../project/edit';
import { type Block, groupOf, isLeaf, type Sheet } from './block';
import { blockOf } from './blocks';
import { foldDeepGroups } from './fold';
import { framePage } from './frame';
import type { Region, RegionId, RegionTree, Zone } from './region';
import { proseSplits, reshape } from './reshape';
import { addSeparatorGroups } from './separators';

const SMALLEST_FRAME = 6000; // Square pixels.

/** Cuts a page into regions: Bento (Kumar et al., CHI 2011), with roles, repeats, prose and the designer's splits and merges. */
export function segment(page: Page, edits: readonly Edit[] = [], side: Side = 'content'): RegionTree {
  const texts = textsIn(page, [page.body]);
  const usualSize = commonest(
    texts,
    ({ id }) => styleAt(page, id).fontSize,
    ({ text }) => countWords(text),
  );
  const sheet: Sheet = { page, bodySize: Math.min(usualSize ?? 16, 20), side };
  const own = edits.filter((edit) => 'side' in edit && edit.side === side);
  const body = blockOf(sheet, elementAt(page, page.body), proseSplits(own));
  const pieces = reshape(sheet, body ? framePage(sheet, body) : [], own);
  const sections = pieces.map(({ block }) => block);
  sections.forEach(addSeparatorGroups);
  foldDeepGroups(sheet, sections, proseSplits(own));

  const whole = { x: 0, y: 0, width: page.width, height: page.height };
  const regions: Region[] = [
    {
      id: 0,
      parent: -1,
      children: [],
      role: 'page',
      zone: 'main',
      box: whole,
      nodes: [page.body],
      repeat: false,
      closed: false,
      backdrop: false,
      core: body?.core ?? page.body,
      hints: [],
      wordCount: body?.wordCount ?? 0,
    },
  ];
  const add = (block: Block, parent: Region, zone: Zone): RegionId => {
    const { role, box, nodes, repeat, closed, backdrop, core, hints, wordCount } = block;
    const region: Region = {
      id: regions.length,
      parent: parent.id,
      children: [],
      role,
      zone,
      box,
      nodes,
      repeat,
      closed,
      backdrop,
      core,
      hints,
      wordCount,
    };
    regions.push(region);
    for (const child of block.children) region.children.push(add(repeat ? asItem(child) : framed(child), region, zone));
    region.box = union([
      box,
      ...region.children
        .map((id) => regions[id]!)
        .filter((child) => child.closed === closed)
        .map((child) => child.box),
    ]);
    return region.id;
  };
  const [root] = regions as [Region];
  root.children = pieces.map(({ block, zone }) => add(framed(block), root, zone));
  root.box = union([whole, ...root.children.map((id) => regions[id]!.box)]);
  return { page, regions, sections: root.children };
}

/** An item that is one leaf keeps that leaf's role. */
function asItem(block: Block): Block {
  if (isLeaf(block)) return block;
  return block.repeat ? { ...groupOf([block], 'item'), hints: block.hints } : { ...block, role: 'item' };
}

/** A wrapper that is clearly larger than what it holds, like a band around a column, is a region of its own. */
function framed({ innerBoxes = [], ...block }: Block): Block {
  const box = innerBoxes.at(-1);
  if (!box || (isLeaf(block) && area(block.box) < SMALLEST_FRAME)) return block;
  const isPart = isLeaf(block) || block.repeat;
  const inner: Block = { ...block, box, innerBoxes: innerBoxes.slice(0, -1), role: isPart ? block.role : 'group' };
  return { ...block, role: isPart ? 'group' : block.role, repeat: false, backdrop: false, children: [inner] };
}
