import { titleOf } from '../match/subject';
import { backdropOf } from '../page/backdrop';
import { elementAt, holds, lineageOf, nodeAt, styleAt, textsIn } from '../page/nodes';
import type { Page } from '../page/page';
import { MARKS } from '../plan/marks';
import { isPicture } from '../segment/fields';
import { partsOf, pathOf } from '../segment/read';
import type { Region } from '../segment/region';
import {
  addClass,
  addStyle,
  append,
  filled,
  insertAfter,
  insertBefore,
  isTag,
  type Piece,
  remove,
  replace,
  tag,
  type Tag,
} from './dom';
import { fillSearch, formOf, isBareSearch } from './forms';
import type { Look } from './kit/looks';
import { widenForProse } from './lead';
import { fillPicture, pictureOf } from './pictures';
import { dressedAsProse, dressedInKit } from './prose';
import { blocksOf, wordsOf } from './semantic';
import type { Stage } from './stage';
import { topsOf, type Vessel, vesselOf } from './vessel';
import { blendLinks, fillText, link, markAs, write } from './write';

const TALLEST_NAME = 48; // Pixels.

/** Puts a content leaf into a leaf of the layout. Returns the outermost pieces that show it. */
export function fillSlot(stage: Stage, leaf: Region, slot: Region, vessel: Vessel, outside: Vessel): Piece[] {
  const { source, layout, looks } = stage;
  const { page } = layout;
  const tops = topsOf(page, slot).flatMap((id) => vessel.at.get(id) ?? []);
  const core = vessel.at.get(slot.core) ?? outside.at.get(slot.core);
  if (!core?.parent) return [];
  const look = (): Look => looks.at(nodeAt(page, slot.nodes[0] ?? slot.core).parent, pathOf(layout, slot.id).at(-1));
  const whole = source.linkOf(leaf);
  const href = whole && source.hrefOf(whole);
  const mark = (target: Tag): void => markAs(leaf, target);
  const instead = (pieces: Tag[]): Piece[] => {
    pieces.forEach(mark);
    // The outermost element may be a column or a card, so it stays and only what it holds goes.
    const [only] = tops;
    if (
      tops.length === 1 &&
      isTag(only!) &&
      (slot.role === 'prose' || slot.box.height > 120) &&
      /^(div|section|article|li|td|main|aside)$/.test(only.name)
    ) {
      const isOwnFrame = slot.role === 'prose' ? nodeAt(page, only.source!) : undefined;
      const holder = isOwnFrame ? proseHolder(page, slot, vessel) : only;
      holder.children.forEach(remove);
      append(holder, pieces.map(filled));
      return tops;
    }
    insertBefore(tops[0]!, pieces.map(filled));
    tops.forEach(remove);
    return pieces;
  };

  const isLeafPicture = isPicture(source.tree, leaf) || leaf.role === 'media';
  const isSlotPicture = isPicture(layout, slot) || slot.role === 'media';
  if (isLeafPicture && isSlotPicture) {
    const picture = fillPicture(stage, leaf, slot, core as Tag);
    if (slot.backdrop) return [];
    mark(picture);
    link([picture], href, stage);
    return tops.map((top) => (top.parent ? top : picture));
  }
  if (slot.role === 'search' && isBareSearch(source.page, leaf)) {
    fillSearch(source, leaf, tops);
    return tops;
  }
  if (leaf.role === 'form' || leaf.role === 'search') {
    const { box } = slot;
    const isCentred =
      Math.abs(box.x + box.width / 2 - page.width / 2) < 8 &&
      styleAt(page, titleOf(layout, partsOf(layout, pathOf(layout, slot.id).at(-1)!.id), false)?.core ?? slot.core)
        .textAlign === 'center';
    return instead([addStyle(formOf(source, leaf, look()), isCentred ? '--bs-side:auto' : '')]);
  }
  if (isSlotPicture && !slot.backdrop) {
    const name = filled(
      tag('span', { class: leaf.role === 'logo' ? look().heading : look().text }, wordsOf(source, leaf)),
    );
    // A picture's slot has no line of text to hang words on, so they take its height.
    if (slot.role === 'logo')
      addStyle(
        name,
        `display:inline-flex;align-items:center;min-height:${Math.min(TALLEST_NAME, nodeAt(page, slot.core).box.height)}px`,
      );
    mark(name);
    replace(core, [name]);
    link([name], href, stage);
    return tops.map((top) => (top.parent ? top : name));
  }
  if (isLeafPicture && (isTag(core) || slot.role === 'prose'))
    return instead([tag('p', {}, [pictureOf(source, leaf, 'max-width:100%', backdropOf(page, slot.core))])]);
  if (slot.role === 'prose' || (slot.role === leaf.role && /^(table|code)$/.test(slot.role)))
    return instead(dressedAsProse(page, innerProse(page, slot), blocksOf(source, leaf), look()));
  if (isTag(core))
    return slot.backdrop ? [] : instead(blocksOf(source, leaf).map((block) => dressedInKit(block, look())));
  widenForProse(stage, leaf, slot, vessel);
  if (/^(prose|table|code)$/.test(leaf.role)) return pourIntoText(stage, leaf, slot, vessel, look());

  return fillText(stage, leaf, slot, vessel, href);
}

/** A leaf takes in the wrappers that hold only it; this is the leaf without them. */
function innerProse(page: Page, slot: Region): Region {
  if (slot.role !== 'prose' || slot.nodes.length > 1) return slot;
  const texts = textsIn(page, slot.nodes);
  const holder = lineageOf(page, texts[0]!.id).find((element) => holds(element, texts.at(-1)!.id))!;
  return { ...slot, nodes: holder.children };
}

const proseHolder = (page: Page, slot: Region, vessel: Vessel): Tag =>
  vessel.at.get(nodeAt(page, innerProse(page, slot).nodes[0]!).parent) as Tag;

/** Several paragraphs into the slot of one: each is a copy of the slot's paragraph. */
function pourIntoText(stage: Stage, leaf: Region, slot: Region, vessel: Vessel, look: Look): Piece[] {
  const { page } = stage.layout;
  const paragraph = lineageOf(page, slot.core).find(({ id }) => !styleAt(page, id).display.startsWith('inline'))!;
  const isOwn = slot.nodes.some((id) => holds(nodeAt(page, id), paragraph.id)) && /^(p|h\d)$/.test(paragraph.tag);
  const blocks = blocksOf(stage.source, leaf).map((block) => {
    if (block.name !== 'p') return addStyle(dressedInKit(block, look), 'margin-block:1em');
    blendLinks(stage.layout, slot, block.children);
    if (!isOwn) return addStyle(addClass(block, 'bs-plain'), 'display:block;margin-bottom:.9em');
    const copy = vesselOf(page, [paragraph.id]);
    write(page, { ...slot, nodes: [paragraph.id] }, copy, block.children);
    const made = copy.root.children[0] as Tag;
    if (styleAt(page, paragraph.id).display === 'block')
      addClass(made, stage.looks.classOf('height:auto;min-height:0'));
    return styleAt(page, paragraph.id).margin[0] + styleAt(page, paragraph.id).margin[2]
      ? made
      : addStyle(made, 'padding-bottom:.9em');
  });
  for (const block of blocks) filled(block).attributes[MARKS.region] = String(leaf.id);
  if (!isOwn) {
    write(page, slot, vessel, blocks);
    return [vessel.at.get(elementAt(page, slot.nodes[0]!).id) ?? blocks[0]!];
  }
  const original = vessel.at.get(paragraph.id)!;
  const isInRow = /flex|grid/.test(styleAt(page, paragraph.parent).display);
  const poured = isInRow ? [filled(tag('div', { style: 'min-width:0' }, blocks))] : blocks;
  insertAfter(original, poured);
  remove(original);
  return poured;
}
