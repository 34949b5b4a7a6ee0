import { elementAt, styleAt } from '../../page/nodes';
import type { NodeId, Page } from '../../page/page';
import { MARKS } from '../../plan/marks';
import { isPicture } from '../../segment/fields';
import { leavesOf, pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { ancestorsOf, append, filled, insertAfter, isTag, prepend, remove, tag, type Tag, tagsIn } from '../dom';
import { logoSize, pictureOf } from '../pictures';
import { wordsOf } from '../semantic';
import { fillSlot } from '../slots';
import type { Stage } from '../stage';
import { type Vessel, vesselOf } from '../vessel';
import { menuEntry } from './compose';
import type { Insertion, Landmark } from './insert';

/** Small things that belong right beside a slot: half of a logo, a second button, a menu entry's drop-down. */
export function joinsNeighbour(stage: Stage, part: Region, { before, after, host, vessel, inBar }: Insertion): boolean {
  const { source, layout, looks } = stage;
  const logo = part.role === 'logo' && [...before, ...after].find((landmark) => landmark.part.role === 'logo');
  const written =
    logo &&
    tagsIn([...ancestorsOf(logo.pieces[0]!).slice(0, 1), ...logo.pieces]).find(
      ({ attributes }) => attributes[MARKS.region] === String(logo.part.id),
    );
  if (logo && written) {
    const look = looks.at(elementAt(layout.page, logo.slot.core).parent, host);
    const made = isPicture(source.tree, part)
      ? pictureOf(
          source,
          part,
          `${logoSize(source.graphicOf(part)!, 24)};display:inline-block;margin-inline-end:.4em`,
          look.backdrop,
        )
      : filled(
          tag(
            'span',
            { class: look.heading, style: 'margin-inline-start:.4em;vertical-align:middle' },
            wordsOf(source, part),
          ),
        );
    if (MARKS.picture in written.attributes) insertAfter(written, [made]);
    else (part.wordCount ? append : prepend)(written, [made]);
    return true;
  }
  const previous = before.at(-1);
  if (inBar && previous && part.wordCount) {
    const entry = vessel.root.children.find(isTag);
    const links = leavesOf(source.tree, part.id)
      .filter((leaf) => leaf.wordCount)
      .map((leaf) => menuEntry(source, leaf));
    if (!entry) return false;
    if (entry.name === 'a') {
      vessel.root.children = [];
      append(vessel.root, [tag('div', { style: 'display:inline-block' }, [entry])]);
    }
    const holder = vessel.root.children.find(isTag)!;
    const submenu = holder.children.find(
      (child): child is Tag => isTag(child) && child.attributes.class === 'bs-submenu',
    );
    if (submenu) append(submenu, links);
    else append(holder, [filled(tag('ul', { class: 'bs-submenu' }, links))]);
    return true;
  }
  // A menu is too tight for its entries' icons.
  if (
    part.role === 'icon' &&
    pathOf(source.tree, part.id).some(({ role }) => role === 'navigation') &&
    before.length + after.length
  )
    return true;
  return part.role === 'button' && joinsButton(stage, part, vessel, previous, after[0]);
}

/** A button next to one that has a slot is a copy of that slot. */
function joinsButton(stage: Stage, part: Region, vessel: Vessel, previous?: Landmark, next?: Landmark): boolean {
  const { source, layout } = stage;
  const leaves = leavesOf(source.tree, 0);
  const isNeighbour = (landmark: Landmark | undefined, step: number): boolean =>
    landmark?.slot.role === 'button' && leaves[leaves.indexOf(part) + step] === landmark.part;
  const landmark = isNeighbour(previous, -1) ? previous : isNeighbour(next, 1) ? next : undefined;
  const control = landmark && controlOf(layout.page, landmark.slot);
  const original = vessel.at.get(control ?? -1);
  if (!landmark || !original?.parent || !isTag(original)) return false;
  const copy = vesselOf(layout.page, [control!]);
  fillSlot(stage, part, { ...landmark.slot, nodes: [control!] }, copy, vessel);
  const buttons = landmark === previous ? [original, ...copy.root.children] : [...copy.root.children, original];
  const isCentred = styleAt(layout.page, original.parent.source ?? control!).textAlign.includes('center');
  const row = tag('span', {
    style: `display:inline-flex;flex-wrap:wrap;gap:12px;justify-content:${isCentred ? 'center' : 'start'}`,
  });
  insertAfter(original, [row]);
  remove(original);
  append(row, buttons);
  return true;
}

function controlOf(page: Page, slot: Region): NodeId {
  let element = elementAt(page, slot.core);
  while (element.tag !== 'a' && element.tag !== 'button') element = elementAt(page, element.parent);
  return element.id;
}
