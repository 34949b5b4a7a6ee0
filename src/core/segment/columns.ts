import { type Box, union } from '../page/box';
import { regionAt } from './read';
import type { Region, RegionTree, Zone } from './region';

/** The main column, or a sidebar: the sections that are stacked in it. */
export interface Column {
  zone: Zone;
  box: Box;
  sections: Region[];
}

export function columnsOf(tree: RegionTree): Column[] {
  const sections = tree.sections
    .map((id) => regionAt(tree, id))
    .filter(({ zone }) => zone === 'main' || zone === 'sidebar');
  const sideOf = ({ zone, box }: Region): string => (zone === 'sidebar' ? String(box.x < tree.page.width / 2) : zone);
  return [...Map.groupBy(sections, sideOf).values()].map((stack) => ({
    zone: stack[0]!.zone,
    box: union(stack.map(({ box }) => box)),
    sections: stack,
  }));
}
