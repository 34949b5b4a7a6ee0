import { maxBy, sum } from '../collections';
import { isFigure } from '../match/bulk';
import type { Mapping, Pins } from '../match/mapping';
import { chainOf, prototypeOf } from '../match/pins';
import { bottom } from '../page/box';
import { elementAt, elementsIn, isPositioned, isShape, isVector, styleAt } from '../page/nodes';
import type { Settings } from '../project/settings';
import { fieldsOf, isCounter, isMosaic, itemsOf } from '../segment/fields';
import { leavesOf, partsOf, pathOf, regionAt } from '../segment/read';
import type { Region, RegionId, RegionTree } from '../segment/region';
import type { Fill, Placement, Plan } from './plan';

export interface Brief {
  content: RegionTree;
  layout: RegionTree;
  mapping: Mapping;
  pins: Pins;
  leftOut: ReadonlySet<RegionId>;
  /** The content's sections in the order that the designer gave them. */
  order: RegionId[];
  unmatched: Settings['unmatched'];
}

const hasLink = (tree: RegionTree, item: Region): boolean =>
  leavesOf(tree, item.id).some(({ role }) => role === 'link');

/** A dot or a badge that marks one entry of the layout's menu as new. */
const hasBadge = ({ page }: RegionTree, item: Region): boolean =>
  elementsIn(page, item.nodes).some(({ id, children }) => !children.length && isPositioned(styleAt(page, id)));

/** A pattern behind the words, or anything behind cards, is the old design's, not content. */
function isDecoration(content: RegionTree, part: Region): boolean {
  const graphic = part.backdrop && elementAt(content.page, part.core).graphic;
  return (
    !!graphic &&
    (isShape(graphic) || (graphic.source === 'background' && (isVector(graphic) || !isFigure(content, part))))
  );
}

/** Whether a list's last item is made to be the last: a short one, one with no space after it, or the one that is marked up otherwise. */
function isClosing({ page }: RegionTree, items: Region[]): boolean {
  const [first, last] = [items[0]!, items.at(-1)!];
  const spaceAfter = ({ nodes }: Region): number => styleAt(page, nodes[0]!).margin[2];
  const markups = items.map(({ nodes }) =>
    elementsIn(page, nodes)
      .slice(0, 2)
      .map(({ signature }) => signature)
      .join(),
  );
  const isOdd = new Set(markups.slice(0, -1)).size === 1 && markups[0] !== markups.at(-1);
  return (items.length > 2 && (last.wordCount < 4 || isOdd)) || spaceAfter(last) < spaceAfter(first) / 2;
}

/** Whether a list's first item is made to be the first, with no space above it. */
function isOpening({ page }: RegionTree, [first, second]: Region[]): boolean {
  const spaceAbove = ({ nodes }: Region): number => styleAt(page, nodes[0]!).margin[0];
  return !!second && second.box.y >= bottom(first!.box) && spaceAbove(first!) < spaceAbove(second) / 2;
}

/** Carries a mapping out: gives every item of every repeat a place, and every part of it a slot or the kit. */
export function makePlan(brief: Brief): Plan {
  const { content, layout, pins, leftOut } = brief;
  const partners = new Map(brief.mapping.edges.map((edge) => [edge.content, edge.layout]));
  const plain = new Set(brief.mapping.edges.flatMap((edge) => (edge.plain ? edge.content : [])));
  const guests: { part: Region; target: Region }[] = [];
  const isLeftOut = (region: Region): boolean => pathOf(content, region.id).some(({ id }) => leftOut.has(id));
  const targetOf = (part: Region): Region | undefined => {
    const id = pins.get(part.id) === null ? null : partners.get(prototypeOf(content, part.id));
    return typeof id === 'number' ? regionAt(layout, id) : undefined;
  };

  /** The part of a layout's section or item that is, or holds, the target or its twin in another item. */
  const slotFor = (target: Region, host: Region): Region | undefined => {
    const chain = chainOf(layout, target.id).map(({ id }) => id);
    return partsOf(layout, host.id).find((slot) => chain.includes(prototypeOf(layout, slot.id)));
  };

  function place(part: Region, host: Region | undefined): Placement[] {
    if (isLeftOut(part)) return [{ kind: 'dropped', content: part.id, why: 'left-out' }];
    if (!pins.has(part.id) && isCounter(content, part))
      return [{ kind: 'dropped', content: part.id, why: 'decoration' }];
    const target = targetOf(part);
    const slot = target && host && slotFor(target, host);
    const wish = pins.get(part.id);
    const canMove = !guests.some((guest) => guest.part === part);
    if (
      canMove &&
      typeof wish === 'number' &&
      !(slot && chainOf(layout, wish).some(({ id }) => id === prototypeOf(layout, slot.id)))
    ) {
      guests.push({ part, target: regionAt(layout, wish) });
      return [];
    }
    if (slot) return [into(part, slot)];
    if (canMove && target && !pathOf(content, part.id).some((region) => region.repeat && region !== part)) {
      guests.push({ part, target });
      return [];
    }
    // A part of a list that has no slot may still be pinned to one of its own.
    for (const leaf of part.repeat ? leavesOf(content, part.id) : []) {
      const pinned = pins.get(leaf.id);
      if (typeof pinned === 'number' && !isLeftOut(leaf)) guests.push({ part: leaf, target: regionAt(layout, pinned) });
    }
    if (isDecoration(content, part)) return [{ kind: 'dropped', content: part.id, why: 'decoration' }];
    if (brief.unmatched === 'drop') return [{ kind: 'dropped', content: part.id, why: 'unmatched' }];
    const shapes = leavesOf(content, part.id).filter(
      ({ backdrop, core }) => backdrop && isShape(elementAt(content.page, core).graphic!),
    );
    return [
      { kind: 'kit', content: part.id },
      ...shapes.map(({ id }): Placement => ({ kind: 'dropped', content: id, why: 'decoration' })),
    ];
  }

  function into(part: Region, slot: Region): Placement {
    if (!part.repeat && !slot.repeat) return { kind: 'slot', content: part.id, layout: slot.id };
    const items = itemsOf(content, part);
    return {
      kind: 'list',
      content: part.id,
      layout: slot.id,
      items: items.map((item, index) => fill(item, hostItem(item, index, items.length, slot))),
    };
  }

  /** Items are taken in turn, which keeps alternating variants, unless that one lacks a field that another has. */
  function hostItem(item: Region, index: number, count: number, list: Region): Region {
    const hosts = itemsOf(layout, list);
    // A mosaic holds only its own count of tiles, so its smallest tile makes an even grid.
    if (isMosaic(layout, list)) return maxBy(hosts, ({ box }) => -box.width * box.height)!;
    const pinned = hosts.find(({ id }) => id === pins.get(item.id));
    const targets = partsOf(content, item.id).flatMap((part) => targetOf(part) ?? []);
    const isCurrent = (region: Region): boolean => region.hints.includes('current');
    const usual = fieldsOf(layout, list).prototype;
    const score = (host: Region, at: number): number =>
      4 * sum(targets, (target) => Number(!!slotFor(target, host))) -
      3 * Number(host.closed && !usual.closed) -
      2 * Number(list.role === 'navigation' && host.children.length > 0 && !item.children.length) -
      2 * Number(list.role === 'navigation' && hasBadge(layout, host)) -
      1.6 *
        Number(
          !item.children.length === !host.children.length &&
            list.zone === 'main' &&
            hasLink(layout, host) &&
            !hasLink(content, item),
        ) -
      3.5 * Number(isCurrent(host) !== isCurrent(item)) -
      1.5 * Number(host.role === 'button' && item.role !== 'button') +
      1.5 * Number(host.role === 'button' && item.role === 'button') -
      Number(at === hosts.length - 1 && index < count - 1 && isClosing(layout, hosts)) * 1.75 -
      Number(at === 0 && index > 0 && isOpening(layout, hosts)) * 1.75 +
      Number(at === index % hosts.length) +
      Number(at % 2 === index % 2) / 2;
    return pinned ?? maxBy(hosts.entries(), ([at, host]) => score(host, at))![1];
  }

  const fill = (from: Region, host: Region | undefined): Fill => ({
    content: from.id,
    layout: host?.id ?? null,
    ...(plain.has(from.id) && { plain: true }),
    placements: partsOf(content, from.id).flatMap((part) => place(part, host)),
  });

  const sections = brief.order.map((id) => regionAt(content, id)).map((section) => fill(section, targetOf(section)));
  // A region that is pinned into another section joins whatever is there, or else brings that section in.
  for (const { part, target } of guests) {
    const home = pathOf(layout, target.id).at(-1)!;
    let host = sections.find((section) => section.layout === home.id);
    if (!host) {
      const after = sections.findIndex((section) => section.content === pathOf(content, part.id).at(-1)!.id);
      sections.splice(
        home.zone === 'footer' ? sections.length : after + 1,
        0,
        (host = { content: part.id, layout: home.id, placements: [] }),
      );
    }
    delete host.plain; // Its slots are needed after all.
    const slot = slotFor(target, home);
    const shared = host.placements.find((placement) => placement.kind === 'list' && placement.layout === slot?.id);
    const item =
      slot?.repeat && !part.repeat ? pathOf(layout, target.id).find(({ parent }) => parent === slot.id) : undefined;
    if (!slot) host.placements.push({ kind: 'kit', content: part.id });
    else if (!item) host.placements.push(into(part, slot));
    else {
      const added: Fill = {
        content: part.id,
        layout: item.id,
        placements: [
          {
            kind: 'slot',
            content: part.id,
            layout: target.children.length ? partsOf(layout, target.id)[0]!.id : target.id,
          },
        ],
      };
      if (shared?.kind === 'list') shared.items.push(added);
      else host.placements.push({ kind: 'list', content: part.id, layout: slot.id, items: [added] });
    }
  }
  return { sections };
}
