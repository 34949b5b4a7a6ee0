import { area, contains, intersection } from '../page/box';
import { isPositioned, styleAt } from '../page/nodes';
import type { Page } from '../page/page';
import { type Block, groupOf, isLeaf, leavesIn, nodeOf } from './block';

const LARGEST_HOST = 600; // Pixels of height. Whatever floats over a larger block is a bar or a panel of its own.
const NARROWEST_BACKDROP = 200; // Pixels.

/**
 * Bento's second stage: a positioned block that lies within a sibling becomes its child, and a picture that lies under
 * its siblings' words becomes their backdrop.
 */
export function nestByContainment(page: Page, blocks: Block[]): Block[] {
  const floats = (block: Block): boolean =>
    !block.closed && isPositioned(styleAt(page, nodeOf(block))) && page.nodes[nodeOf(block)]!.kind === 'element';
  for (const picture of blocks) {
    if (picture.role !== 'picture' || picture.box.width < NARROWEST_BACKDROP) continue;
    // A picture that gives its block its size is a picture with a caption on it, unless it spans the page.
    if (!floats(picture) && !isPositioned(styleAt(page, picture.core)) && picture.box.width < 0.9 * page.width)
      continue;
    const words = blocks.flatMap(leavesIn).filter((leaf) => leaf.wordCount && !leaf.closed);
    const covered = words.filter((leaf) => area(intersection(leaf.ink, picture.ink)) > 0.9 * area(leaf.ink));
    if (covered.length > words.length / 2) picture.backdrop = true;
  }
  // An icon on a badge is one icon, and one in a field is part of the field.
  const isBadge = (block: Block): boolean =>
    block.role === 'icon' &&
    blocks.some(
      (other, at) => at > blocks.indexOf(block) && other.role === 'icon' && contains(block.box, other.box, 2),
    );
  const isInField = (block: Block): boolean =>
    block.role === 'icon' && blocks.some(({ role, box }) => /form|search/.test(role) && contains(box, block.box, 2));
  const nested = blocks.filter((block) => !isBadge(block) && !isInField(block));
  for (const guest of blocks.filter(
    (block) =>
      floats(block) && !block.backdrop && !block.hints.includes('navigation') && !block.hints.includes('header'),
  )) {
    const at = nested.indexOf(guest);
    const host = [nested[at - 1], nested[at + 1]].find(
      (other) =>
        other &&
        !isLeaf(other) &&
        !other.repeat &&
        other.box.height < LARGEST_HOST &&
        area(other.box) > 2 * area(guest.box) &&
        contains(other.box, guest.box),
    );
    if (at < 0 || !host) continue;
    const isAfter = nested[at - 1] === host;
    const joined = groupOf(isAfter ? [...host.children, guest] : [guest, ...host.children]);
    const nodes = isAfter ? [...host.nodes, ...guest.nodes] : [...guest.nodes, ...host.nodes];
    nested.splice(isAfter ? at - 1 : at, 2, { ...joined, box: host.box, hints: host.hints, nodes });
  }
  return nested;
}
