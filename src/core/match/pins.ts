import { maxBy, sum } from '../collections';
import { type Edit, isPin } from '../project/edit';
import { fieldsOf } from '../segment/fields';
import { leavesOf, partsOf, pathOf, regionAt } from '../segment/read';
import { resolveRef } from '../segment/refs';
import type { Region, RegionId, RegionTree } from '../segment/region';
import type { Pins } from './mapping';
import { titleOf } from './subject';

/** The pins in force after a log of edits. Those whose regions are gone are skipped. */
export function resolvePins(content: RegionTree, layout: RegionTree, edits: readonly Edit[]): Pins {
  const pins = new Map<RegionId, RegionId | null>();
  for (const pin of edits.filter(isPin)) {
    const from = resolveRef(content, pin.content);
    const to = pin.kind === 'no-match' || !pin.layout ? null : resolveRef(layout, pin.layout);
    if (from === undefined || to === undefined) continue;
    pins.delete(from); // So that the latest pin comes last.
    pins.set(from, to);
  }
  return pins;
}

/** The region that is matched in place of this one: the same field of its repeat's prototype, or the repeat for an item. */
export function prototypeOf(tree: RegionTree, id: RegionId): RegionId {
  const [region, ...around] = pathOf(tree, id) as [Region, ...Region[]];
  const list = around.find(({ repeat }) => repeat);
  if (!list) return id;
  const field = fieldsOf(tree, list).fieldOf.get(id);
  const standIn = regionAt(tree, prototypeOf(tree, list.id));
  if (field === undefined) return region.parent === list.id ? standIn.id : id;
  if (standIn === list) return field;
  const { fields } = fieldsOf(tree, standIn);
  return (fields[fieldsOf(tree, list).fields.findIndex((other) => other.id === field)] ?? fields[0]!).id;
}

/** A region's section, the repeats that it is in, then itself. */
export function chainOf(tree: RegionTree, id: RegionId): Region[] {
  return pathOf(tree, prototypeOf(tree, id))
    .filter((region, at) => !at || region.repeat || region.parent === 0)
    .reverse();
}

/**
 * What pins ask of each level of matching. A pin on a field also pins its repeat, and pins on a section's title, its
 * repeat or most of its words take the section along.
 */
export function constraintsOf(content: RegionTree, layout: RegionTree, pins: Pins): Map<RegionId, RegionId | null> {
  const direct = new Map<RegionId, RegionId | null>();
  const implied: { owner: Region; target: Region; weight: number }[] = [];
  for (const [from, to] of pins) {
    const chain = chainOf(content, from);
    const pinned = chain.at(-1)!;
    if (to === null) {
      direct.set(pinned.id, null);
      continue;
    }
    const targets = chainOf(layout, to);
    // A whole is matched with a whole, even when the pin points into it.
    const isWhole = chain.length === 1 || (pinned.repeat && targets[chain.length - 1]?.repeat);
    const target = isWhole ? targets[chain.length - 1]! : targets.at(-1)!;
    const isLoneLeaf = chain.length > targets.length && regionAt(content, from).parent !== chain.at(-2)!.id;
    direct.set(isLoneLeaf ? from : pinned.id, target.id);
    const [section] = chain as [Region];
    const leads = chain[1] && (chain[1].repeat || chain[1] === titleOf(content, partsOf(content, section.id), false));
    const weight = leads && !isLoneLeaf ? Infinity : pinned.wordCount + leavesOf(content, pinned.id).length;
    chain.slice(0, -1).forEach((owner, depth) => {
      const holder = targets[depth];
      if (holder && (!depth || holder.repeat || !isLoneLeaf))
        implied.push({ owner, target: holder, weight: depth ? 1 : Math.min(weight, 1e6) });
    });
  }
  for (const [owner, votes] of Map.groupBy(implied, (vote) => vote.owner)) {
    const [target, backers] = maxBy(
      Map.groupBy(votes.reverse(), (vote) => vote.target),
      ([, group]) => sum(group, (vote) => vote.weight),
    )!;
    const isSection = owner.parent === 0;
    const isMost = sum(backers, (vote) => vote.weight) >= (owner.wordCount + leavesOf(content, owner.id).length) / 2;
    const isFrame = [owner, target].some(({ zone }) => zone === 'header' || zone === 'footer');
    if (!direct.has(owner.id) && (!isSection || (isMost && (!isFrame || owner.zone === target.zone))))
      direct.set(owner.id, target.id);
  }
  return direct;
}
