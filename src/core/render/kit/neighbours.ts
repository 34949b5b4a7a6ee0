import { inkOf } from '../../match/subject';
import { elementAt, holds, nodeAt, startOf, styleAt } from '../../page/nodes';
import { MARKS } from '../../plan/marks';
import { isPicture } from '../../segment/fields';
import { isMonogram } from '../../segment/leaf';
import { leavesOf, leavesUnder, pathOf } from '../../segment/read';
import type { Region } from '../../segment/region';
import {
  addClass,
  addStyle,
  ancestorsOf,
  append,
  filled,
  insertAfter,
  isTag,
  prepend,
  remove,
  tag,
  type Tag,
  tagsIn,
} from '../dom';
import { buttonRow } from '../lists';
import { logoSize, pictureOf } from '../pictures';
import { roomIn } from '../room';
import { wordsOf } from '../semantic';
import { fillSlot } from '../slots';
import type { Stage } from '../stage';
import { type Vessel, vesselOf } from '../vessel';
import { compose } from './compose';
import { isMenuMatter, menuEntry } from './leaves';
import { settingFor } from './setting';
import type { Insertion, Landmark } from './spot';

const TALLEST_BAR = 130; // Pixels.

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
    const leads = !part.wordCount || isMonogram(source.page, part.core);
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
            { class: look.heading, style: `margin-inline-${leads ? 'end' : 'start'}:.4em;vertical-align:middle` },
            wordsOf(source, part),
          ),
        );
    if (MARKS.picture in written.attributes) insertAfter(written, [made]);
    else (leads ? prepend : append)(written, [made]);
    return true;
  }
  if (part.role === 'logo' && host.role === 'header' && joinsBar(stage, part, [...before, ...after], host)) return true;
  const previous = before.at(-1);
  if (inBar && previous && part.wordCount) {
    const entry = vessel.root.children.find(isTag);
    const links = leavesOf(source.tree, part.id)
      .filter(isMenuMatter)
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

/** A logo with no slot opens the bar that the menu is in. */
function joinsBar(stage: Stage, logo: Region, landmarks: Landmark[], host: Region): boolean {
  const { layout, looks } = stage;
  const { page } = layout;
  const menu = landmarks.find(({ part, slot }) => part.role === 'navigation' && slot.box.height < TALLEST_BAR);
  const list = menu && tagsIn(menu.pieces).find(({ attributes }) => MARKS.menu in attributes);
  const isInHeader = ({ source }: Tag): boolean => host.nodes.some((id) => holds(nodeAt(page, id), source ?? -1));
  const bar =
    list && ancestorsOf(list).find((outer) => isInHeader(outer) && roomIn(page, outer.source!).width > page.width / 2);
  if (!menu || !bar) return false;
  const look = looks.at(bar.source!, host);
  const isFar = startOf(page, inkOf(layout, menu.slot)) > page.width / 2;
  const words = compose(settingFor(stage, [logo], look, page.width, false), [logo]);
  const made = tag(
    'div',
    { [MARKS.logo]: '', style: `flex:none;align-self:center;margin-inline-end:${isFar ? 'auto' : '32px'}` },
    words,
  );
  if (!styleAt(page, bar.source!).display.includes('flex'))
    addClass(bar, looks.classOf('&{display:flex;align-items:center}&>:not(:first-child){flex:1 1 auto}'));
  const earlier = bar.children.find((child) => isTag(child) && MARKS.logo in child.attributes);
  if (earlier && isTag(earlier)) append(addStyle(earlier, 'display:flex;align-items:center;gap:.5em'), words);
  else prepend(bar, [filled(made)]);
  return true;
}

/** A button next to one that has a slot is a copy of that slot. */
function joinsButton(stage: Stage, part: Region, vessel: Vessel, previous?: Landmark, next?: Landmark): boolean {
  const { source, layout } = stage;
  const leaves = leavesOf(source.tree, 0);
  const isNeighbour = (landmark: Landmark | undefined, step: number): boolean =>
    !!landmark && /button|link/.test(landmark.part.role) && leaves[leaves.indexOf(part) + step] === landmark.part;
  const landmark = isNeighbour(previous, -1) ? previous : isNeighbour(next, 1) ? next : undefined;
  const written =
    landmark && tagsIn(landmark.pieces).find(({ attributes }) => attributes[MARKS.region] === String(landmark.part.id));
  const around = written ? [written, ...ancestorsOf(written), ...tagsIn([written])] : [];
  const original = around.find(({ name, source: id }) => id !== undefined && (name === 'a' || name === 'button'));
  const [slot] = original ? leavesUnder(layout, original.source!) : [];
  if (!original?.parent || slot?.role !== 'button') return false;
  const control = { ...slot, nodes: [original.source!] };
  const copy = vesselOf(layout.page, control.nodes);
  fillSlot(stage, part, control, copy, vessel);
  const buttons = landmark === previous ? [original, ...copy.root.children] : [...copy.root.children, original];
  const row = buttonRow(layout, control, []);
  insertAfter(original, [row]);
  remove(original);
  append(row, buttons);
  return true;
}
