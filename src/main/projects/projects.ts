import { randomUUID } from 'node:crypto';
import { shortTitle, summarize } from '../../core/page/summary';
import type { Side } from '../../core/project/edit';
import type { Covers, Project, SavedStep } from '../../core/project/project';
import { DEFAULT_SETTINGS } from '../../core/project/settings';
import type { Context } from '../context';
import { currentWeights } from '../learn/current-weights';
import { recordPins } from '../learn/record-pins';
import { pairOf, type Pair } from './snapshots';

const coversOf = ({ content, layout }: Pair): Covers => ({
  content: content.tiles[0]?.picture,
  layout: layout.tiles[0]?.picture,
});

export async function createProject(context: Context, ids: Record<Side, string>): Promise<Project> {
  const [{ content, layout }, weights] = await Promise.all([pairOf(context, ids), currentWeights(context)]);
  return addProject(context, {
    name: `${shortTitle(summarize(content))} × ${shortTitle(summarize(layout))}`,
    document: { ...ids, edits: [], settings: DEFAULT_SETTINGS },
    weights,
    view: null,
  });
}

export async function duplicateProject(context: Context, id: string): Promise<Project> {
  const original = await context.library.read('getProject', id);
  return addProject(context, { ...original, name: `${original.name} copy` });
}

export async function addProject(context: Context, parts: Omit<Project, 'id'>): Promise<Project> {
  const project = { ...parts, id: randomUUID() };
  await context.library.write('insertProject', project, coversOf(await pairOf(context, project.document)));
  return project;
}

let lastSave: Promise<unknown> = Promise.resolve();

/** When this resolves, the step and the training example made of its pins are both on disk. */
export function saveStep(context: Context, step: SavedStep): Promise<void> {
  // In turn, or a save that has to read its pages first could land on top of a later one.
  const saved = lastSave.then(() => writeStep(context, step));
  lastSave = saved.catch(() => {});
  return saved;
}

async function writeStep(context: Context, step: SavedStep): Promise<void> {
  const { id, document } = step;
  const pair = await pairOf(context, document);
  await context.library.write('saveProjectStep', step, coversOf(pair));
  await recordPins(context, { projectId: id, ...pair, edits: document.edits });
}
