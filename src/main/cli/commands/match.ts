import { mapPages } from '../../../core/match/map-pages';
import { fastSearch } from '../../../core/match/search/fast-search';
import { metropolisSearch } from '../../../core/match/search/metropolis';
import type { Search } from '../../../core/match/search/problem';
import { regionAt, textOf } from '../../../core/segment/read';
import type { RegionId, RegionTree } from '../../../core/segment/region';
import { segment } from '../../../core/segment/segment';
import { currentWeights } from '../../learn/current-weights';
import { defineCommand } from '../command';
import { print, printJson } from '../output';
import { capturePair } from '../pages';
import { MATCH_OPTIONS } from '../pair-options';

const EXCERPT_LENGTH = 28;
const COLUMN_WIDTH = EXCERPT_LENGTH + 18;

export const matchCommand = defineCommand({
  name: 'match',
  summary: "Show which of the layout's regions each of the content's goes to",
  operands: ['CONTENT', 'LAYOUT'],
  options: { json: { help: 'Print {cost, searchMs, edges} as JSON' }, ...MATCH_OPTIONS },
  async run(context, { operands, options }) {
    const [pages, weights] = await Promise.all([capturePair(context, operands, options), currentWeights(context)]);
    const [content, layout] = [segment(pages.content.page), segment(pages.layout.page, [], 'layout')];
    let searchMs = 0;
    const search: Search = (problem) => {
      const start = performance.now();
      const solution = (options.search === 'metropolis' ? metropolisSearch : fastSearch)(problem);
      searchMs += performance.now() - start;
      return solution;
    };
    const { cost, edges } = mapPages(content, layout, { weights, search });

    if (options.json) return printJson({ cost, searchMs, edges });
    for (const edge of edges) {
      const confidence = `${Math.round(edge.confidence * 100)}%`.padStart(4);
      print(
        `${confidence}  ${describe(content, edge.content).padEnd(COLUMN_WIDTH)} → ${describe(layout, edge.layout)}`,
      );
    }
    print(`Cost ${cost.toFixed(2)}, found in ${searchMs.toFixed(0)} ms`);
  },
});

function describe(tree: RegionTree, id: RegionId | null): string {
  if (id === null) return 'no match';
  const excerpt = textOf(tree, id).replace(/\s+/g, ' ').slice(0, EXCERPT_LENGTH).trim();
  return `${id} ${regionAt(tree, id).role}${excerpt && ` "${excerpt}"`}`;
}
