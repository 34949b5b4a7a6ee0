import { colorGap, cssColor } from '../brand/contrast';
import { inkOf } from '../match/subject';
import { backdropOf } from '../page/backdrop';
import { elementsIn, holds, lineageOf, nodeAt, styleAt, textsIn } from '../page/nodes';
import type { NodeId, Page } from '../page/page';
import { MARKS } from '../plan/marks';
import { isPicture } from '../segment/fields';
import { leavesOf } from '../segment/read';
import type { Region, RegionTree } from '../segment/region';
import {
  addClass,
  addStyle,
  ancestorsOf,
  append,
  filled,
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
import { logoSize, pictureOf } from './pictures';
import { isCentred } from './room';
import { wordsOf } from './semantic';
import type { Stage } from './stage';
import type { Vessel } from './vessel';

const DISPLAY_TYPE = 30; // Pixels.

export function markAs(leaf: Region, target: Tag): void {
  target.attributes[MARKS.region] = String(leaf.id);
  if (leaf.role === 'logo') target.attributes[MARKS.logo] = '';
}

/** Puts words, or a small picture, in the place of a slot's words. Returns the outermost pieces that show them. */
export function fillText(stage: Stage, leaf: Region, slot: Region, vessel: Vessel, href: string | undefined): Piece[] {
  const { layout } = stage;
  const { page } = layout;
  const { fontSize, color } = styleAt(page, slot.core);
  const words = wordsFor(stage, leaf, slot);
  blendLinks(layout, slot, words);
  dropPaintedIcon(page, slot, vessel);
  const holder = write(page, slot, vessel, words);
  markAs(leaf, holder);
  keepCentred(stage, slot, leaf, vessel);
  addStyle(holder, steppedDown(fontSize, leaf.wordCount / Math.max(slot.wordCount, 5)));
  link(words, href, stage);
  // A link that has lost its target has lost the layout's link colour with it.
  if (href === undefined && lineageOf(page, slot.core).some((element) => element.link))
    addStyle(holder, `color:${cssColor(color)}`);
  return holder === vessel.root || !slot.nodes.some((id) => id <= holder.source!)
    ? words.map((word) => (word.parent === holder ? word : word.parent!))
    : [holder];
}

function wordsFor({ source, layout: { page } }: Stage, leaf: Region, slot: Region): Piece[] {
  const graphic = isPicture(source.tree, leaf) || leaf.role === 'media' ? source.graphicOf(leaf) : undefined;
  if (graphic) {
    const size =
      leaf.role === 'picture' ? 'max-width:100%' : logoSize(graphic, Math.min(64, nodeAt(page, slot.core).box.height));
    return [pictureOf(source, leaf, size, backdropOf(page, slot.core))];
  }
  const words = wordsOf(source, leaf);
  return leaf.role === 'price' && styleAt(page, slot.core).fontSize > DISPLAY_TYPE ? withSmallUnit(words) : words;
}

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
export function write(page: Page, slot: Region, vessel: Vessel, words: Piece[]): Tag {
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
export function link(pieces: Piece[], href: string | undefined, stage: Stage): void {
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
export function blendLinks(layout: RegionTree, slot: Region, words: Piece[]): void {
  const { page } = layout;
  const links = tagsIn(words).filter(({ name }) => name === 'a');
  if (!links.length) return;
  const showsLinks = (leaf: Region): boolean =>
    /^(text|prose|meta)$/.test(leaf.role) &&
    leaf.zone === slot.zone &&
    elementsIn(page, leaf.nodes).some(({ link: kind }) => kind) &&
    colorGap(backdropOf(page, leaf.core), backdropOf(page, slot.core)) < 24;
  if (slot.role === 'link' || slot.role === 'button') for (const each of links) addClass(each, 'bs-plain');
  else if (![slot, ...leavesOf(layout, 0)].some(showsLinks))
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
  const isShrunk =
    block.box.width < inkOf(layout, slot).width + 4 && block.box.height < 2 * styleAt(page, slot.core).lineHeight;
  if (isShrunk && !styleAt(page, block.id).textAlign.includes('center') && isCentred(layout, slot))
    addClass(made, looks.classOf(`text-align:center;max-width:min(100%,${looks.measure}px)`));
}

/** Display type is for a price's amount, and not for its "/month". */
function withSmallUnit(words: Piece[]): Piece[] {
  const [, amount, unit] = /^(.*?\d\S*?)(\s*\/.*|\s+\p{L}{3}.*)$/su.exec(words.map(textIn).join('')) ?? [];
  if (!amount || !unit || tagsIn(words).length) return words;
  return [{ text: amount }, tag('span', { style: 'font-size:max(15px,.3em);white-space:nowrap' }, [{ text: unit }])];
}
