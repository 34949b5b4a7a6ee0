import { maxBy, runsOf } from '../collections';
import { overlapY } from '../page/box';
import { MARKS } from '../plan/marks';
import type { Fill, Placement } from '../plan/plan';
import { itemsOf } from '../segment/fields';
import { pathOf, regionAt } from '../segment/read';
import type { Region } from '../segment/region';
import { isTag, type Piece } from './dom';
import { insertKit } from './kit/insert';
import type { Landmark } from './kit/spot';
import { stretchList } from './lists';
import { fillSlot } from './slots';
import type { Stage } from './stage';
import { type Vessel, vesselOf } from './vessel';

/** Pours a section or an item into a copy of its host: first the slots, then what has none, between them. */
export function pour(stage: Stage, fill: Fill, host: Region, vessel: Vessel, document: Vessel): void {
  const { source, layout } = stage;
  const used = new Set<number>();
  const landmarks = new Map<Placement, Landmark>();
  const homeless: Placement[] = [];
  for (const placement of fill.placements) {
    if (placement.kind === 'dropped' || isEmpty(placement)) continue;
    const part = regionAt(source.tree, placement.content);
    if (placement.kind === 'kit' || used.has(placement.layout)) {
      homeless.push(placement);
      continue;
    }
    const slot = regionAt(layout, placement.layout);
    used.add(slot.id);
    const pieces =
      placement.kind === 'slot'
        ? fillSlot(stage, part, slot, vessel, document)
        : stretchList(
            stage,
            slot,
            placement.items.flatMap((item) => itemFor(stage, item, document)),
            vessel,
            part.role === 'navigation',
          );
    if (pieces.length) landmarks.set(placement, { part, slot, pieces });
    else if (!slot.backdrop) homeless.push(placement);
  }

  const shown = fill.placements.filter((placement) => landmarks.has(placement) || homeless.includes(placement));
  // A backdrop with nothing to lie behind follows the words instead.
  const trails = (placement: Placement): number =>
    Number(regionAt(source.tree, placement.content).backdrop && host.parent === 0);
  // What a footer has no slots for makes one block above its small print.
  const leads = (placement: Placement): number =>
    Number(
      host.role === 'footer' &&
        !landmarks.has(placement) &&
        placement.content < Math.max(...[...landmarks.keys()].map(({ content }) => content)),
    );
  // An item's photo opens it, unless it followed the item's text.
  const partOf = ({ content }: Placement): Region => regionAt(source.tree, content);
  const text = maxBy(shown.map(partOf), ({ wordCount }) => wordCount);
  const opens = (placement: Placement): number => {
    const { role, box } = partOf(placement);
    return Number(host.parent !== 0 && !landmarks.has(placement) && role === 'picture' && box.y <= text!.box.y);
  };
  shown.sort((a, b) => trails(a) - trails(b) || leads(b) - leads(a) || opens(b) - opens(a));
  const runs = runsOf(shown, (placement, run) => landmarks.has(placement) !== landmarks.has(run[0]!));
  runs.forEach((run, at) => {
    if (landmarks.has(run[0]!)) return;
    const among = (others: Placement[][]): Landmark[] =>
      others.flat().flatMap((placement) => landmarks.get(placement) ?? []);
    const parts = run.map((placement) => regionAt(source.tree, placement.content));
    insertKit(stage, {
      parts,
      before: among(runs.slice(0, at)),
      after: among(runs.slice(at + 1)),
      host,
      vessel,
      inBar: isInBar(stage, host),
    });
  });
}

/** Whether the host is an entry of a menu that runs across. */
function isInBar({ layout }: Stage, host: Region): boolean {
  const list = pathOf(layout, host.id).find((region) => region.repeat && region !== host);
  const [first, second] = list ? itemsOf(layout, list) : [];
  return list?.zone === 'header' && !!second && overlapY(first!.box, second.box) > 4;
}

function itemFor(stage: Stage, fill: Fill, document: Vessel): Piece[][] {
  if (fill.placements.every(({ kind }) => kind === 'dropped')) return [];
  const host = regionAt(stage.layout, fill.layout!);
  const vessel = vesselOf(stage.layout.page, host.nodes);
  pour(stage, fill, host, vessel, document);
  const [top] = vessel.root.children;
  if (top && isTag(top)) top.attributes[MARKS.region] ??= String(fill.content);
  return [vessel.root.children];
}

/** Left out, or a list whose every part is left out or pinned elsewhere. */
const isEmpty = (placement: Placement): boolean =>
  placement.kind === 'dropped' ||
  (placement.kind === 'list' && placement.items.every((item) => item.placements.every(isEmpty)));
