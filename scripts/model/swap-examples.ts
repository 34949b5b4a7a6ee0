import swap from '../../resources/model/swap-themes.json';
import type { Example } from '../../src/core/learn/example';
import type { Pins } from '../../src/core/match/mapping';
import type { Pin, Side } from '../../src/core/project/edit';
import { refOf } from '../../src/core/segment/refs';
import type { RegionTree } from '../../src/core/segment/region';
import { referenceFrom } from './answer-key';

/** Gives the regions of a page, by its path under the corpus. */
export type TreeAt = (path: string, side: Side) => Promise<RegionTree>;

export const pageIdOf = (path: string): string => path.replace(/(\/index)?\.m?html$/, '').replaceAll('/', '__');

export const pinsOf = (content: RegionTree, layout: RegionTree, reference: Pins): Pin[] =>
  [...reference].map(([from, to]) =>
    to === null
      ? { kind: 'no-match', content: refOf(content, from) }
      : { kind: 'match', content: refOf(content, from), layout: refOf(layout, to) },
  );

/** Between families the key is often out of reach, so such pairs are about as rare here as in the corpus's own list. */
const ONE_CROSSING_IN = 7;

/** Each theme into each other of its family, for both kinds of page and both sites, and some pairs across families. */
export async function swapExamples(treeAt: TreeAt): Promise<Example[]> {
  const themes = swap.families.flatMap((family) => family.map((name) => ({ name, family })));
  const examples: Example[] = [];
  let crossings = 0;
  for (const kind of swap.kinds) {
    const pathOf = (theme: string, site: string): string => `swap/${theme}/${site}/${kind}.html`;
    for (const [site, other] of [swap.sites, swap.sites.toReversed()]) {
      for (const [from, to] of themes.flatMap((from) => themes.map((to) => [from, to]))) {
        if (from === to || (from.family !== to.family && crossings++ % ONE_CROSSING_IN > 0)) continue;
        const [content, layout] = [
          await treeAt(pathOf(from.name, site), 'content'),
          await treeAt(pathOf(to.name, other), 'layout'),
        ];
        const [twin, key] = [
          await treeAt(pathOf(from.name, other), 'content'),
          await treeAt(pathOf(to.name, site), 'layout'),
        ];
        examples.push({
          id: ['answer-key', kind, site, from.name, to.name].join('__'),
          content: pageIdOf(pathOf(from.name, site), 'content'),
          layout: pageIdOf(pathOf(to.name, other), 'layout'),
          edits: pinsOf(content, layout, referenceFrom({ content, twin, key, layout })),
        });
      }
    }
  }
  return examples.filter(({ edits }) => edits.length > 0);
}
