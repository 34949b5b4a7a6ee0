import { useMemo } from 'react';
import { create } from 'zustand';
import type { Snapshot } from '../../core/page/snapshot';
import { summarize, type PageSummary } from '../../core/page/summary';
import { carryEdits, editsWithout } from '../../core/project/carry-edits';
import type { ProjectDocument, ProjectView } from '../../core/project/document';
import { isPin, type Side } from '../../core/project/edit';
import { redone, savedStepOf, undone, withStep, type Timeline } from '../../core/project/history';
import type { Project, SavedStep, Step } from '../../core/project/project';
import { api } from '../bridge/api';
import { showScreen, useNavigation } from '../shell/navigation';
import { failureOf, toast } from '../shell/toasts';

export interface OpenProject extends Timeline {
  id: string;
  view: ProjectView | null;
  /** The last step that the library has acknowledged. */
  saved: Step;
  saveFailed: boolean;
  /** By id, every page that undo can come back to. */
  snapshots: Record<string, Snapshot>;
}

interface Workspace {
  /** The pages chosen so far on the start screen. */
  start: Partial<Record<Side, PageSummary>>;
  project?: OpenProject;
}

export const useWorkspace = create<Workspace>(() => ({ start: {} }));

export function pagesOf({ snapshots, document }: Pick<OpenProject, 'snapshots' | 'document'>): Record<Side, Snapshot> {
  return { content: snapshots[document.content]!, layout: snapshots[document.layout]! };
}

/** The open project's pages, or else those on the start screen. */
export function useCurrentPages(): Partial<Record<Side, PageSummary>> {
  const start = useWorkspace((workspace) => workspace.start);
  const content = useWorkspace(({ project }) => project && pagesOf(project).content);
  const layout = useWorkspace(({ project }) => project && pagesOf(project).layout);
  return useMemo(
    () => (content && layout ? { content: summarize(content), layout: summarize(layout) } : start),
    [start, content, layout],
  );
}

/** Does nothing if another project has been opened since. */
function updateProject(id: string, change: Partial<OpenProject>): void {
  useWorkspace.setState(({ project }) => (project?.id === id ? { project: { ...project, ...change } } : {}));
}

export async function showProject({ id, name, document, view }: Project): Promise<void> {
  const history = await api('projects.history', { id });
  const documents = [document, ...[...history.past, ...history.future].map((step) => step.document)];
  const ids = new Set(documents.flatMap(({ content, layout }) => [content, layout]));
  const pages = await Promise.all([...ids].map((page) => api('pages.get', { id: page })));
  const snapshots = Object.fromEntries(pages.map((page) => [page.id, page]));
  const project = { id, name, view, document, ...history, saved: { name, document }, saveFailed: false, snapshots };
  useWorkspace.setState({ project, start: {} });
  showScreen('editor');
}

export async function openProject(id: string): Promise<void> {
  if (useWorkspace.getState().project?.id === id) showScreen('editor');
  else await showProject(await api('projects.get', { id }));
}

export async function createProject(pages: Record<Side, string>): Promise<void> {
  await showProject(await api('projects.create', pages));
}

export function closeProject(): void {
  useWorkspace.setState({ project: undefined });
}

/** Fills one side of the start screen. The second side starts the project. */
export async function setStartPage(side: Side, page: PageSummary | undefined): Promise<void> {
  const start = { ...useWorkspace.getState().start, [side]: page };
  useWorkspace.setState({ start });
  // A capture may also end after the designer has gone back to an open project.
  if (useNavigation.getState().screen === 'projects') closeProject();
  if (start.content && start.layout) await createProject({ content: start.content.id, layout: start.layout.id });
}

/** Makes a saved page one side of the open project, or else of the start screen, and goes there. */
export async function setPage(side: Side, snapshotId: string): Promise<void> {
  const snapshot = await api('pages.get', { id: snapshotId });
  const { project } = useWorkspace.getState();
  showScreen(project ? 'editor' : 'projects');
  if (!project) return setStartPage(side, summarize(snapshot));

  const { edits } = project.document;
  const before = pagesOf(project)[side];
  const isRecapture = before.source === snapshot.source || before.url === snapshot.url;
  const kept = isRecapture ? carryEdits(edits, side, before.page, snapshot.page) : editsWithout(edits, side);
  updateProject(project.id, { snapshots: { ...project.snapshots, [snapshotId]: snapshot } });
  changeDocument((document) => ({ ...document, [side]: snapshotId, edits: kept }));
  const [had, has] = [edits.filter(isPin).length, kept.filter(isPin).length];
  if (isRecapture) toast({ message: `Captured again.${had ? ` Corrections kept: ${has} of ${had}.` : ''}` });
  else if (kept.length < edits.length) offerUndo(`The corrections made for the old ${side} were set aside.`);
}

export function offerUndo(message: string): void {
  toast({ message, actions: [{ label: 'Undo', run: undo }] });
}

/** One step of undo. The change shows at once, and is saved behind it. */
export function changeDocument(change: (document: ProjectDocument) => ProjectDocument): void {
  void move((now) => withStep(now, { name: now.name, document: change(now.document) }));
}

export const undo = (): void => void move(undone);
export const redo = (): void => void move(redone);

/** One step of undo too, whether or not the project is open. */
export async function setName(id: string, name: string): Promise<void> {
  const rename = (now: Timeline): Timeline => withStep(now, { name, document: now.document });
  if (useWorkspace.getState().project?.id === id) return move(rename);
  const [project, history] = await Promise.all([api('projects.get', { id }), api('projects.history', { id })]);
  await api('projects.save', savedStepOf(id, rename({ ...project, ...history })));
}

async function move(to: (now: Timeline) => Timeline): Promise<void> {
  const { project } = useWorkspace.getState();
  const next = project && to(project);
  if (!project || !next || next === project) return;
  updateProject(project.id, next);
  await save(savedStepOf(project.id, next));
}

async function save(step: SavedStep): Promise<void> {
  const { id } = step;
  try {
    await api('projects.save', step);
    updateProject(id, { saved: step, saveFailed: false });
  } catch (error) {
    updateProject(id, { saveFailed: true });
    const retry = (): Promise<void> => {
      const { project } = useWorkspace.getState();
      return save(project?.id === id ? savedStepOf(id, project) : step);
    };
    const message = `Your last change is not saved. ${failureOf(error).message}`;
    toast({ message, tone: 'error', actions: [{ label: 'Try again', run: retry }] });
  }
}
