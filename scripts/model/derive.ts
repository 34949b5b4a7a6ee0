import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, settings } from '../../bench/support';
import { benchInMain } from '../../bench/support/main';
import { toSkeleton } from '../../src/core/learn/skeleton';
import type { Snapshot } from '../../src/core/page/snapshot';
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

  async function snapshotOf(path: string): Promise<Snapshot> {
    const kept = join(snapshots, `${path.replaceAll('/', '__')}.json`);
    if (existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'));
    const snapshot = await capturePage(context, join(corpus, path), { screenshot: false });
    await writeAtomically(kept, JSON.stringify(snapshot));
    return snapshot;
  }

  async function treeAt(path: string): Promise<RegionTree> {
    if (!trees.has(pageIdOf(path))) trees.set(pageIdOf(path), segment((await snapshotOf(path)).page));
    return trees.get(pageIdOf(path));
  }

  const examples = [...(await swapExamples(treeAt)), ...(await landingExamples(treeAt))];
  const pages = Object.fromEntries([...trees].map(([id, { page }]) => [id, toSkeleton(page)]));
  writeExamples(join(ROOT, SHIPPED_EXAMPLES), { pages, examples });
  console.log(
    `${examples.length} examples, ${examples.flatMap(({ edits }) => edits).length} labels, ${trees.size} pages`,
  );
});
