import { z } from 'zod';
import { documentSchema, viewSchema } from '../../core/project/document';
import type { History, Project, ProjectSummary } from '../../core/project/project';
import { call } from './call';

const id = z.string();
const position = z.int().nonnegative();

export const projectCalls = {
  'projects.list': call(z.object({})).returns<ProjectSummary[]>(),
  /** From two snapshot ids. */
  'projects.create': call(z.object({ content: z.string(), layout: z.string() })).returns<Project>(),
  'projects.get': call(z.object({ id })).returns<Project>(),
  'projects.history': call(z.object({ id })).returns<History>(),
  /** Answers only once the step is on disk. */
  'projects.save': call(
    z.object({ id, name: z.string().min(1), document: documentSchema, position, last: position }),
  ).returns(),
  'projects.save-view': call(z.object({ id, view: viewSchema })).returns(),
  'projects.duplicate': call(z.object({ id })).returns<Project>(),
  'projects.set-deleted': call(z.object({ id, deleted: z.boolean() })).returns(),
  /** The path written, or null if the designer cancelled. */
  'projects.send': call(z.object({ id })).returns<string | null>(),
  /** Asks for a file when given no path. */
  'projects.import': call(z.object({ path: z.string().optional() })).returns<Project | undefined>(),
};
