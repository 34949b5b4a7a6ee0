import { elementAt } from '../../page/nodes';
import type { NodeId, Page } from '../../page/page';
import { MARKS } from '../../plan/marks';
import { isPicture } from '../../segment/fields';
import { leavesOf, pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import { addStyle, ancestorsOf, append, filled, insertAfter, isTag, prepend, tag, type Tag, tagsIn } from '../dom';
import { logoSize, pictureOf } from '../pictures';
import { wordsOf } from '../semantic';
import { fillSlot } from '../slots';
import type { Stage } from '../stage';
import { vesselOf } from '../vessel';
import { menuEntry } from './compose';
import type { Insertion } from './insert';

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
  if (
    part.role === 'button' &&
    previous?.slot.role === 'button' &&
    previous.pieces.at(-1)!.parent &&
    previous.part.id + 1 === part.id
  ) {
    const control = pathOfControl(layout.page, previous.slot);
    const original = vessel.at.get(control);
    if (!original?.parent) return false;
    const copy = vesselOf(layout.page, [control]);
    fillSlot(stage, part, { ...previous.slot, nodes: [control] }, copy, vessel);
    insertAfter(original, [
      { text: ' ' },
      ...copy.root.children.map((piece) =>
        isTag(piece) ? addStyle(piece, 'margin-block:.3em;margin-inline-start:.5em') : piece,
      ),
    ]);
    previous.part = part;
    return true;
  }
  return false;
}

function pathOfControl(page: Page, slot: Region): NodeId {
  let element = elementAt(page, slot.core);
  while (element.tag !== 'a' && element.tag !== 'button') element = elementAt(page, element.parent);
  return element.id;
}
