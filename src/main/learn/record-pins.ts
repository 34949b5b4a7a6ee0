import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { teachingEdits } from '../../core/learn/example';
import { toSkeleton } from '../../core/learn/skeleton';
import type { Snapshot } from '../../core/page/snapshot';
import type { Edit } from '../../core/project/edit';
import type { Context } from '../context';
import { pack } from './packed';

interface ProjectState {
  projectId: string | number;
  content: Snapshot;
  layout: Snapshot;
  edits: readonly Edit[];
}

/** Background retraining listens to this. */
export const examplesChanged = new EventEmitter<{ change: [] }>();

const skeletons = new WeakMap<Snapshot, ReturnType<typeof pack>>();

/** Kept, since this runs on every correction, on the thread that also passes its matches on. */
function skeletonOf(snapshot: Snapshot): ReturnType<typeof pack> {
  if (!skeletons.has(snapshot)) skeletons.set(snapshot, pack(toSkeleton(snapshot.page)));
  return skeletons.get(snapshot)!;
}

const nameOf = ({ metadata, source }: Snapshot): string => metadata.title || source;

/** Makes the example of a project's pair of pages equal to its present pins, so that undo takes a correction back. */
export async function recordPins(context: Context, { projectId, content, layout, edits }: ProjectState): Promise<void> {
  const id = createHash('sha256').update([projectId, content.id, layout.id].join()).digest('hex').slice(0, 16);
  const example = { id, content: content.id, layout: layout.id, edits: teachingEdits(edits) };
  const snapshots = example.edits.length > 0 ? [content, layout] : [];
  const pages = Object.fromEntries(snapshots.map((snapshot) => [snapshot.id, skeletonOf(snapshot)]));
  const name = `${nameOf(content)} → ${nameOf(layout)}`;
  const changes = await context.library.write('saveExamples', { pages, examples: [example] }, name);
  if (changes > 0) examplesChanged.emit('change');
}
