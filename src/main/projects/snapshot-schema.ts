import { z } from 'zod';
import { fromSkeleton, skeletonSchema, toSkeleton } from '../../core/learn/skeleton';
import type { Page, PageNode } from '../../core/page/page';
import { DEVICES, type Snapshot } from '../../core/page/snapshot';
import { assetPathSchema } from '../../core/project/document';

const NAME = /^[^\s"'<>/=]+$/;
const RUNS = /^(script|object|embed|base)$/i;

/** A capture holds nothing that can run, and a file from elsewhere is held to the same. */
function isInert(node: PageNode): boolean {
  if (node.kind === 'text') return true;
  const isInertAttribute = ([name, value]: [string, string]): boolean =>
    NAME.test(name) && !/^(on|srcdoc$)/i.test(name) && URL.parse(value)?.protocol !== 'javascript:';
  return NAME.test(node.tag) && !RUNS.test(node.tag) && Object.entries(node.attributes).every(isInertAttribute);
}

/** A page is sound when its skeleton is, and has the same tree. */
function isSoundPage(value: unknown): boolean {
  try {
    const { nodes } = value as Page;
    const rebuilt = fromSkeleton(skeletonSchema.parse(toSkeleton(value as Page))).nodes;
    const treeOf = (node: PageNode): unknown => (node.kind === 'text' ? node.id : [node.id, node.end, node.children]);
    return JSON.stringify(nodes.map(treeOf)) === JSON.stringify(rebuilt.map(treeOf)) && nodes.every(isInert);
  } catch {
    return false;
  }
}

export const snapshotSchema = z.object({
  id: z.string(),
  source: z.string(),
  url: z.string(),
  device: z.enum(DEVICES),
  metadata: z.object({
    title: z.string(),
    description: z.string(),
    lang: z.string(),
    favicon: assetPathSchema.optional(),
  }),
  html: z.string(),
  assets: z.array(assetPathSchema),
  page: z.custom<Page>(isSoundPage),
  tiles: z.array(z.object({ y: z.number(), height: z.number(), picture: assetPathSchema })),
  warnings: z.array(z.string()),
}) satisfies z.ZodType<Snapshot>;
