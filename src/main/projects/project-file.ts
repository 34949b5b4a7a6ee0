import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { z } from 'zod';
import { FailureError } from '../../core/failure';
import { ASSET_PATHS, type AssetPath, type Snapshot } from '../../core/page/snapshot';
import { documentSchema } from '../../core/project/document';
import type { Project } from '../../core/project/project';
import type { Context } from '../context';
import { writeAtomically } from '../files/write-atomically';
import { addProject } from './projects';
import { snapshotSchema } from './snapshot-schema';
import { pairOf } from './snapshots';

const FORMAT = 1;
const MANIFEST = 'project.json';
/** Two pages at the capture limit, with their screenshots. */
const MAX_UNPACKED_BYTES = 600e6;

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  name: z.string().min(1),
  document: documentSchema,
  weights: z.record(z.string(), z.number()),
  content: snapshotSchema,
  layout: snapshotSchema,
});

type Manifest = z.infer<typeof manifestSchema>;

const assetsOf = (manifest: Manifest): AssetPath[] => [
  ...new Set([
    ...manifest.content.assets,
    ...manifest.layout.assets,
    ...(JSON.stringify(manifest.document).match(ASSET_PATHS) ?? []),
  ]),
];

/** A ZIP archive of all that a project needs: its document and weights, both snapshots and their assets. */
export async function writeProjectFile(
  context: Context,
  { name, document, weights }: Project,
  path: string,
): Promise<void> {
  const manifest: Manifest = { format: FORMAT, name, document, weights, ...(await pairOf(context, document)) };
  const files: Zippable = { [MANIFEST]: strToU8(JSON.stringify(manifest)) };
  // Pictures and fonts are compressed already.
  for (const asset of assetsOf(manifest)) files[asset.slice(1)] = [await context.assets.read(asset), { level: 0 }];
  await writeAtomically(path, zipSync(files));
}

export async function readProjectFile(context: Context, path: string): Promise<Project> {
  const refuse = (why: string): never => {
    throw new FailureError({
      code: 'project.bad-file',
      message: `${basename(path)} ${why}`,
      actions: ['choose-another'],
    });
  };
  const damaged = (): never => refuse('is not a project file, or it is damaged. Ask for a new copy.');
  const bytes = await readFile(path).catch(() => refuse('could not be read.'));
  const { files, json } = unpack(bytes) ?? damaged();
  if (json.format > FORMAT) refuse('was made by a newer Bricolage Studio. Update to open it.');
  const manifest = manifestSchema.safeParse(json).data ?? damaged();

  for (const asset of assetsOf(manifest)) {
    const stored = await context.assets.put(files[asset.slice(1)] ?? damaged(), extname(asset).slice(1));
    if (stored !== asset) damaged();
  }
  const [content, layout] = [await adopt(context, manifest.content), await adopt(context, manifest.layout)];
  const { name, document, weights } = manifest;
  return addProject(context, { name, weights, document: { ...document, content, layout }, view: null });
}

function unpack(bytes: Uint8Array): { files: Record<string, Uint8Array>; json: { format: number } } | undefined {
  let unpackedBytes = 0;
  try {
    const files = unzipSync(bytes, {
      filter: ({ originalSize }) => (unpackedBytes += originalSize) < MAX_UNPACKED_BYTES,
    });
    return { files, json: z.looseObject({ format: z.int() }).parse(JSON.parse(strFromU8(files[MANIFEST]!))) };
  } catch {
    return undefined;
  }
}

/** Under an id of its own, so that a file can never overwrite a page that another project uses. */
async function adopt(context: Context, snapshot: Snapshot): Promise<string> {
  const id = createHash('sha256').update(JSON.stringify(snapshot)).digest('hex');
  await context.library.write('saveSnapshot', { ...snapshot, id });
  return id;
}
