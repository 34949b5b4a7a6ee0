import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, settings } from '../../bench/support';
import { benchInMain } from '../../bench/support/main';
import { type Skeleton, toSkeleton } from '../../src/core/learn/skeleton';
import type { Snapshot } from '../../src/core/page/snapshot';
import type { Side } from '../../src/core/project/edit';
import type { RegionTree } from '../../src/core/segment/region';
import { segment } from '../../src/core/segment/segment';
import { capturePage } from '../../src/main/capture/capture-page';
import { writeAtomically } from '../../src/main/files/write-atomically';
import { SHIPPED_EXAMPLES, writeExamples } from '../../src/main/learn/shipped-examples';
import { landingExamples } from './landing-examples';
import { pageIdOf, swapExamples } from './swap-examples';

const { corpus, snapshots } = settings as { corpus: string; snapshots: string };

benchInMain(async (context) => {
  const trees = new Map<string, RegionTree>();
  const pages: Record<string, Skeleton> = {};

  async function snapshotOf(path: string): Promise<Snapshot> {
    const kept = join(snapshots, `${path.replaceAll('/', '__')}.json`);
    if (existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'));
    const snapshot = await capturePage(context, join(corpus, path), { screenshot: false });
    await writeAtomically(kept, JSON.stringify(snapshot));
    return snapshot;
  }

  async function treeAt(path: string, side: Side): Promise<RegionTree> {
    const key = `${side} ${path}`;
    if (!trees.has(key)) trees.set(key, segment((await snapshotOf(path)).page, [], side));
    pages[pageIdOf(path)] ??= toSkeleton(trees.get(key).page);
    return trees.get(key);
  }

  const examples = [...(await swapExamples(treeAt)), ...(await landingExamples(treeAt))];
  writeExamples(join(ROOT, SHIPPED_EXAMPLES), { pages, examples });
  console.log(
    `${examples.length} examples, ${examples.flatMap(({ edits }) => edits).length} labels, ${Object.keys(pages).length} pages`,
  );
});
