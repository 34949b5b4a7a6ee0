// How many of the blocks that people marked have a region, beside the same figure for the raw DOM's boxes.
// --pages names a folder in which each NAME.mhtml has a NAME.json with its `blocks`.
import { readFile } from 'node:fs/promises';
import { sum } from '../src/core/collections';
import { intersectionOverUnion } from '../src/core/page/box';
import { elementsIn } from '../src/core/page/nodes';
import { columnsOf } from '../src/core/segment/columns';
import { segment } from '../src/core/segment/segment';
import { median, printTable, settings } from './support';
import { benchInMain } from './support/main';
import { capturePages } from './support/pages';

const SAME_BLOCK = 0.7;

benchInMain(async (context) => {
  if (!settings.pages) return console.log('This benchmark needs --pages, a folder of pages with marked blocks.');
  const pages = await Promise.all(
    (await capturePages(context)).map(async ({ page, source }) => {
      const { blocks } = JSON.parse(await readFile(source.replace(/\.\w+$/, '.json'), 'utf8'));
      const tree = segment(page);
      const regions = [...tree.regions, ...columnsOf(tree).filter(({ sections }) => sections.length > 1)];
      return { blocks, regions, elements: elementsIn(page, [page.body]) };
    }),
  );
  const marked = sum(pages, ({ blocks }) => blocks.length);
  const row = (name, boxesOf) => {
    const found = sum(
      pages,
      (page) =>
        page.blocks.filter((block) => boxesOf(page).some(({ box }) => intersectionOverUnion(box, block) >= SAME_BLOCK))
          .length,
    );
    return {
      boxes: name,
      found: `${found} of ${marked}`,
      share: (found / marked).toFixed(3),
      'on the median page': median(pages.map((page) => boxesOf(page).length)),
    };
  };
  printTable([row('regions', ({ regions }) => regions), row('raw DOM', ({ elements }) => elements)]);
});
