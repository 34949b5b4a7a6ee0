import labels from '../../resources/model/landing-labels.json';
import { maxBy } from '../../src/core/collections';
import type { Example } from '../../src/core/learn/example';
import { intersectionOverUnion } from '../../src/core/page/box';
import type { RegionId, RegionTree } from '../../src/core/segment/region';
import { pageIdOf, pinsOf, type TreeAt } from './swap-examples';

const MIN_OVERLAP = 0.7;

/** A label names a region as "role x y width height", which outlives changes to capture and to the segmenter. */
function regionNamed(tree: RegionTree, name: string): RegionId | undefined {
  const [role, ...numbers] = name.split(' ');
  const [x, y, width, height] = numbers.map(Number);
  const overlap = ({ box }): number => intersectionOverUnion(box, { x, y, width, height });
  const candidates = tree.regions.filter(
    (region) =>
      (role === 'section' ? region.parent === 0 : region.children.length === 0) && overlap(region) >= MIN_OVERLAP,
  );
  return maxBy(candidates, (region) => overlap(region) + Number(region.role === role))?.id;
}

/**
 * Model-labelled mappings between landing pages. Each label is a content region and its partner, or null. Where a
 * section has several equally good hosts, its labels list a partner for each, and the references take them in turn.
 */
export async function landingExamples(treeAt: TreeAt): Promise<Example[]> {
  const examples: Example[] = [];
  for (const pair of labels) {
    const [content, layout] = [await treeAt(pair.content, 'content'), await treeAt(pair.layout, 'layout')];
    const references = Math.max(...pair.labels.map((label) => label.length - 1));
    for (let choice = 0; choice < references; choice++) {
      const reference = new Map<RegionId, RegionId | null>();
      for (const [name, ...partners] of pair.labels) {
        const partner = partners[choice % partners.length];
        const [from, to] = [regionNamed(content, name), partner === null ? null : regionNamed(layout, partner)];
        if (from !== undefined && to !== undefined) reference.set(from, to);
      }
      const pages = { content: pageIdOf(pair.content), layout: pageIdOf(pair.layout) };
      const id = ['model-labelled', pages.content, pages.layout, choice + 1].join('__');
      examples.push({ id, ...pages, edits: pinsOf(content, layout, reference) });
    }
  }
  return examples;
}
