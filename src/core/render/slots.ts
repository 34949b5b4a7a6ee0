import { colorGap, cssColor } from '../brand/contrast';
import { titleOf } from '../match/subject';
import { backdropOf } from '../page/backdrop';
import { elementAt, elementsIn, holds, lineageOf, nodeAt, styleAt, textsIn } from '../page/nodes';
import type { NodeId, Page } from '../page/page';
import { MARKS } from '../plan/marks';
import { isPicture } from '../segment/fields';
import { leavesOf, partsOf, pathOf } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import {
  addClass,
  addStyle,
  ancestorsOf,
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
  tagsIn,
  textIn,
} from './dom';
import { fillSearch, formOf } from './forms';
import type { Look } from './kit/looks';
import { fillPicture, logoSize, pictureOf } from './pictures';
import { dressedAsProse, dressedInKit } from './prose';
import { isCentred } from './room';
import { blocksOf, wordsOf } from './semantic';
import type { Stage } from './stage';
import { type Vessel, vesselOf } from './vessel';

/** The text node to write in place of: the slot's main one, unless that is only a stressed part of a sentence. */
function writingPlace(page: Page, slot: Region): NodeId {
  const texts = textsIn(page, slot.nodes).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const isSentence = /^(text|heading|quote)$/.test(slot.role) && slot.wordCount > 2;
  const outer = texts.find(({ parent }) => texts.every(({ id }) => holds(nodeAt(page, parent), id)));
  return isSentence && outer && styleAt(page, outer.id).fontSize >= 0.8 * styleAt(page, slot.core).fontSize
    ? outer.id
    : slot.core;
}

/** Writes at the deepest element that holds the slot's text, so that its wrappers survive. */
function write(page: Page, slot: Region, vessel: Vessel, words: Piece[]): Tag {
  const place = writingPlace(page, slot);
  for (const { id } of textsIn(page, slot.nodes)) if (id !== place) remove(vessel.at.get(id)!);
  const old = vessel.at.get(place)!;
  const holder = old.parent!;
  for (const sibling of holder.children)
    if (
      isTag(sibling) &&
      sibling.name === 'br' &&
      slot.nodes.some((id) => holds(nodeAt(page, id), sibling.source ?? -1))
    )
      remove(sibling);
  const [before, after] = isTag(old) ? [] : [/^\s/.test(old.text), /\s$/.test(old.text)];
  replace(old, [...(before ? [{ text: ' ' }] : []), ...words.map(filled), ...(after ? [{ text: ' ' }] : [])]);
  return holder;
}

/** Makes what was written lead where the content led, through the layout's own link or button if there is one. */
function link(pieces: Piece[], href: string | undefined, stage: Stage): void {
  if (href === undefined || !pieces[0]?.parent) return;
  const control = ancestorsOf(pieces[0]).find(({ name }) => name === 'a' || name === 'button');
  if (control?.name === 'button' && control.source !== undefined) {
    const { display, textAlign } = styleAt(stage.layout.page, control.source);
    if (control.attributes.class)
      addStyle(
        Object.assign(control, { name: 'a' }),
        `display:${display};text-align:${textAlign};text-decoration:none`,
      );
    delete control.attributes.type;
  }
  if (control?.name === 'a' && (control.attributes.href ?? href) === href) {
    control.attributes.href = href;
    return;
  }
  const anchor = filled(tag('a', { href, class: 'bs-plain' }));
  insertBefore(pieces[0], [anchor]);
  pieces.forEach(remove);
  append(anchor, pieces);
}

/** A layout's link colour suits only where it shows links in a sentence. Elsewhere links take their sentence's colour. */
function blendLinks(layout: RegionTree, slot: Region, words: Piece[]): void {
  const { page } = layout;
  const links = tagsIn(words).filter(({ name }) => name === 'a');
  if (!links.length) return;
  const showsLinks = (leaf: Region): boolean =>
    /^(text|prose|meta)$/.test(leaf.role) &&
    leaf.zone === slot.zone &&
    elementsIn(page, leaf.nodes).some(({ link: kind }) => kind) &&
    colorGap(backdropOf(page, leaf.core), backdropOf(page, slot.core)) < 24;
  if (![slot, ...leavesOf(layout, 0)].some(showsLinks))
    for (const each of links) addStyle(each, 'color:inherit;text-decoration:underline');
}

/** An icon that is painted behind a title or a button spoke of the layout's words. */
function dropPaintedIcon(page: Page, slot: Region, vessel: Vessel): void {
  if (slot.zone !== 'main' || !/^(heading|button)$/.test(slot.role)) return;
  for (const { id, graphic } of lineageOf(page, slot.core).filter((element) => element.id >= slot.nodes[0]!)) {
    const painted = vessel.at.get(id);
    if (!graphic?.cutOut || graphic.source !== 'background' || graphic.height < 20 || !painted || !isTag(painted))
      continue;
    addStyle(painted, `background-image:none${slot.role === 'heading' ? ';padding-inline:0' : ''}`);
  }
}

/** Puts a content leaf into a leaf of the layout. Returns the outermost pieces that show it. */
export function fillSlot(stage: Stage, leaf: Region, slot: Region, vessel: Vessel, outside: Vessel): Piece[] {
  const { source, layout, looks } = stage;
  const { page } = layout;
  const tops = slot.nodes.flatMap((id) => vessel.at.get(id) ?? []);
  const core = vessel.at.get(slot.core) ?? outside.at.get(slot.core);
  if (!core?.parent) return [];
  const look = (): Look => looks.at(nodeAt(page, slot.nodes[0] ?? slot.core).parent, pathOf(layout, slot.id).at(-1));
  const whole = source.linkOf(leaf);
  const href = whole && source.hrefOf(whole);
  const mark = (target: Tag): void => {
    target.attributes[MARKS.region] = String(leaf.id);
    if (leaf.role === 'logo') target.attributes[MARKS.logo] = '';
  };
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
  if (leaf.role === 'search' && slot.role === 'search') {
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
  if (/^(prose|table|code)$/.test(leaf.role)) return pourIntoText(stage, leaf, slot, vessel, look());

  const graphic = isLeafPicture ? source.graphicOf(leaf) : undefined;
  const words = graphic
    ? [
        pictureOf(
          source,
          leaf,
          leaf.role === 'picture'
            ? 'max-width:100%'
            : logoSize(graphic, Math.min(64, nodeAt(page, slot.core).box.height)),
          backdropOf(page, slot.core),
        ),
      ]
    : leaf.role === 'price' && styleAt(page, slot.core).fontSize > 30
      ? withSmallUnit(wordsOf(source, leaf))
      : wordsOf(source, leaf);
  blendLinks(layout, slot, words);
  dropPaintedIcon(page, slot, vessel);
  const holder = write(page, slot, vessel, words);
  mark(holder);
  keepCentred(stage, slot, leaf, vessel);
  addStyle(holder, steppedDown(styleAt(page, slot.core).fontSize, leaf.wordCount / Math.max(slot.wordCount, 5)));
  link(words, href, stage);
  // A link that has lost its target has lost the layout's link colour with it.
  const isLinkSlot = lineageOf(page, slot.core).some((element) => element.link);
  if (isLinkSlot && href === undefined) addStyle(holder, `color:${cssColor(styleAt(page, slot.core).color)}`);
  return holder === vessel.root || !slot.nodes.some((id) => id <= holder.source!)
    ? words.map((word) => (word.parent === holder ? word : word.parent!))
    : [holder];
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
    if (!isOwn) return addStyle(addClass(block, 'bs-plain'), 'display:block;margin-bottom:.9em');
    blendLinks(stage.layout, slot, block.children);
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

/** Display type that has to hold several times its words is set smaller, so that it fills about the same room. */
function steppedDown(fontSize: number, excess: number): string {
  const size = Math.round(Math.max(36, fontSize / Math.sqrt(excess)));
  return excess > 2.5 && size < fontSize ? `font-size:min(${size}px,8vw);line-height:1.15` : '';
}

/** A line that was centred only by being shrink-wrapped would start at the side once it wraps. */
function keepCentred({ layout, looks }: Stage, slot: Region, leaf: Region, vessel: Vessel): void {
  const { page } = layout;
  const block = lineageOf(page, slot.core).find(({ id }) => !styleAt(page, id).display.startsWith('inline'))!;
  const made = vessel.at.get(block.id);
  if (slot.zone !== 'main' || leaf.wordCount <= slot.wordCount || !made || !isTag(made)) return;
  const isOneLine = block.box.height < 2 * styleAt(page, slot.core).lineHeight;
  if (isOneLine && !styleAt(page, block.id).textAlign.includes('center') && isCentred(layout, slot))
    addClass(made, looks.classOf(`text-align:center;max-width:min(100%,${looks.measure}px)`));
}

/** Display type is for a price's amount, and not for its "/month". */
function withSmallUnit(words: Piece[]): Piece[] {
  const [, amount, unit] = /^(.*?\d\S*?)(\s*\/.*|\s+\p{L}{3}.*)$/su.exec(words.map(textIn).join('')) ?? [];
  if (!amount || !unit || tagsIn(words).length) return words;
  return [{ text: amount }, tag('span', { style: 'font-size:max(15px,.3em);white-space:nowrap' }, [{ text: unit }])];
}
