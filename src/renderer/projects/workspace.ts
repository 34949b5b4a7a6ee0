import { useMemo } from 'react';
import { create } from 'zustand';
import type { Snapshot } from '../../core/page/snapshot';
import { summarize, type PageSummary } from '../../core/page/summary';
import { carryEdits, editsWithout } from '../../core/project/carry-edits';
import type { ProjectDocument, ProjectView } from '../../core/project/document';
import { isPin, type Side } from '../../core/project/edit';
import type { Project } from '../../core/project/project';
import { api } from '../bridge/api';
import { showScreen, useNavigation } from '../shell/navigation';
import { failureOf, toast } from '../shell/toasts';

export interface OpenProject {
  id: string;
  name: string;
  view: ProjectView | null;
  document: ProjectDocument;
  /** The last document that the library has acknowledged. */
  saved: ProjectDocument;
  saveFailed: boolean;
  past: ProjectDocument[];
  future: ProjectDocument[];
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
export function updateProject(id: string, change: Partial<OpenProject>): void {
  useWorkspace.setState(({ project }) => (project?.id === id ? { project: { ...project, ...change } } : {}));
}

export async function showProject({ id, name, document, view }: Project): Promise<void> {
  const pages = await Promise.all([document.content, document.layout].map((page) => api('pages.get', { id: page })));
  const snapshots = Object.fromEntries(pages.map((page) => [page.id, page]));
  const project = { id, name, view, document, saved: document, saveFailed: false, past: [], future: [], snapshots };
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
  const { project } = useWorkspace.getState();
  if (!project) return;
  const document = change(project.document);
  if (JSON.stringify(document) === JSON.stringify(project.document)) return;
  moveTo(project.id, { document, past: [...project.past, project.document], future: [] });
}

export function undo(): void {
  const { project } = useWorkspace.getState();
  const document = project?.past.at(-1);
  if (!project || !document) return;
  moveTo(project.id, { document, past: project.past.slice(0, -1), future: [...project.future, project.document] });
}

export function redo(): void {
  const { project } = useWorkspace.getState();
  const document = project?.future.at(-1);
  if (!project || !document) return;
  moveTo(project.id, { document, past: [...project.past, project.document], future: project.future.slice(0, -1) });
}

function moveTo(id: string, history: Pick<OpenProject, 'document' | 'past' | 'future'>): void {
  updateProject(id, history);
  void save(id, history.document);
}

async function save(id: string, document: ProjectDocument): Promise<void> {
  try {
    await api('projects.save', { id, document });
    updateProject(id, { saved: document, saveFailed: false });
  } catch (error) {
    updateProject(id, { saveFailed: true });
    const retry = (): Promise<void> => {
      const { project } = useWorkspace.getState();
      return save(id, project?.id === id ? project.document : document);
    };
    const message = `Your last change is not saved. ${failureOf(error).message}`;
    toast({ message, tone: 'error', actions: [{ label: 'Try again', run: retry }] });
  }
}
