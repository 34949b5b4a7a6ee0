import { mapPages } from '../match/map-pages';
import type { Mapping, Pins, Weights } from '../match/mapping';
import { canHold, scopeOf } from '../match/scope';
import { pathOf, regionAt } from '../segment/read';
import type { RegionId, RegionTree } from '../segment/region';
import type { Pair } from './pair';

const sectionOf = (tree: RegionTree, id: RegionId): RegionId => pathOf(tree, id).at(-1)!.id;

/** For each section, the different ways in which the references of two pages label it, each with only those labels. */
export const choicesBySection = (references: readonly Pair[]): Pair[][] =>
  references[0]!.content.sections.map((section) => {
    const choices = references.map((pair) => {
      const own = (pins: Pins): Pins => new Map([...pins].filter(([id]) => sectionOf(pair.content, id) === section));
      return { ...pair, pins: own(pair.pins), targets: own(pair.targets) };
    });
    return [...new Map(choices.map((choice) => [JSON.stringify([...choice.targets]), choice])).values()];
  });

/**
 * The cheapest mapping that keeps the pins, so the regions that the designer has not looked at are no labels. Leaves
 * out what no weights could bring about: a section in a place that cannot hold it, and a region taken away from the
 * rest of its section. Learning from those would only push the weights about.
 */
export function referenceOf({ content, layout, pins }: Pair, weights: Weights): Mapping {
  const [sections, hosts] = [content, layout].map(
    (tree) => new Map(scopeOf(tree, regionAt(tree, 0)).subjects.map((subject) => [subject.region.id, subject])),
  );
  const mapping = mapPages(content, layout, { weights, pins });
  const partners = new Map(mapping.edges.map((edge) => [edge.content, edge.layout]));
  const reachable = [...pins].filter(([from, to]) => {
    const section = sectionOf(content, from);
    const host = partners.get(section) ?? null;
    const fits = host === null || canHold(hosts!.get(host)!, sections!.get(section)!);
    return fits && (to === null || host === sectionOf(layout, to));
  });
  return reachable.length === pins.size ? mapping : mapPages(content, layout, { weights, pins: new Map(reachable) });
}
