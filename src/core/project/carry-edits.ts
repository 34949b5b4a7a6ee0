import type { NodeId, Page, PageNode } from '../page/page';
import type { RegionRef } from '../segment/region';
import { isPin, type Edit, type Side } from './edit';

/**
 * Rewrites a log of edits for a new capture of one side's page. An edit follows its region to wherever the same words or
 * pictures now are, and is dropped when they are gone. Edits of the other side alone always stay.
 */
export function carryEdits(edits: readonly Edit[], side: Side, before: Page, after: Page): Edit[] {
  const moves = alignNodes(before, after);
  function carry(ref: RegionRef): RegionRef | undefined {
    const kept = moves.slice(ref.first, ref.last + 1).filter((id) => id !== undefined);
    const [first, last] = [moves[ref.first] ?? kept[0], moves[ref.last] ?? kept.at(-1)];
    return first === undefined || last === undefined ? undefined : { ...ref, first, last };
  }
  return edits.flatMap((edit) => withRefs(edit, side, carry) ?? []);
}

/** The edits that still hold when one side becomes an unrelated page. Every pin speaks of both pages. */
export function editsWithout(edits: readonly Edit[], side: Side): Edit[] {
  return edits.filter((edit) => !isPin(edit) && withRefs(edit, side, () => undefined));
}

function withRefs(edit: Edit, side: Side, carry: (ref: RegionRef) => RegionRef | undefined): Edit | undefined {
  const carryAll = (refs: RegionRef[]): RegionRef[] => refs.flatMap((ref) => carry(ref) ?? []);
  if (edit.kind === 'split' || edit.kind === 'merge') {
    if (edit.side !== side) return edit;
    if (edit.kind === 'merge') {
      const regions = carryAll(edit.regions);
      return regions.length > 1 ? { ...edit, regions } : undefined;
    }
    const region = carry(edit.region);
    return region && { ...edit, region };
  }
  if (side === 'layout') {
    if (!('layout' in edit) || !edit.layout) return edit;
    const layout = carry(edit.layout);
    return layout && { ...edit, layout };
  }
  if (edit.kind === 'reorder') {
    const sections = carryAll(edit.sections);
    return sections.length > 1 ? { ...edit, sections } : undefined;
  }
  const content = carry(edit.content);
  return content && { ...edit, content };
}

/** Each old leaf's id in the new page, as in Heckel's diff: unique leaves anchor, and their neighbours follow. */
function alignNodes(before: Page, after: Page): (NodeId | undefined)[] {
  const [old, fresh] = [leavesOf(before), leavesOf(after)];
  const oldCounts = Map.groupBy(old, ({ print }) => print);
  const freshPlaces = Map.groupBy(fresh.keys(), (index) => fresh[index]?.print);
  const partners = old.map(({ print }) => {
    const places = freshPlaces.get(print);
    return places?.length === 1 && oldCounts.get(print)?.length === 1 ? places[0] : undefined;
  });
  const taken = new Set(partners);
  const spread = (order: number[], step: number, isAlike: (a: Leaf, b: Leaf) => boolean): void => {
    for (const index of order) {
      const neighbour = old[index - step] ? partners[index - step] : step > 0 ? -1 : fresh.length;
      if (partners[index] !== undefined || neighbour === undefined) continue;
      const [leaf, guess] = [old[index], fresh[neighbour + step]];
      if (!leaf || !guess || taken.has(neighbour + step) || !isAlike(leaf, guess)) continue;
      partners[index] = neighbour + step;
      taken.add(neighbour + step);
    }
  };
  const order = [...old.keys()];
  spread(order, 1, (a, b) => a.print === b.print);
  spread(order.toReversed(), -1, (a, b) => a.print === b.print);
  // What is left has been reworded, if an element like its own is still in the same place.
  spread(order, 1, (a, b) => a.signature === b.signature);

  const moves = new Array<NodeId | undefined>(before.nodes.length).fill(undefined);
  old.forEach(({ id }, index) => (moves[id] = fresh[partners[index] ?? -1]?.id));
  return moves;
}

interface Leaf {
  id: NodeId;
  print: string;
  signature: number;
}

function leavesOf({ nodes, body }: Page): Leaf[] {
  return nodes.slice(body).flatMap((node) => {
    const element = node.kind === 'text' ? nodes[node.parent] : node;
    const print = printOf(node);
    return print && element?.kind === 'element' ? { id: node.id, print, signature: element.signature } : [];
  });
}

function printOf(node: PageNode): string | undefined {
  if (node.visibility === 'hidden') return undefined;
  if (node.kind === 'text') return node.text.trim();
  return (
    node.graphic?.url ??
    (node.children.length === 0 || node.tag === 'form' || node.tag === 'table' ? `<${node.tag}>` : undefined)
  );
}
