import { create } from 'zustand';
import { api } from '../bridge/api';
import { runJob, runSave } from '../shell/jobs';
import { showScreen, useNavigation } from '../shell/navigation';
import { toast } from '../shell/toasts';
import { closeProject, setName, showProject, useWorkspace } from './workspace';

export interface Named {
  id: string;
  name: string;
}

/** `revision` counts changes to the list, so that whoever shows it asks again. */
export const useProjectList = create<{ revision: number; renaming?: Named }>(() => ({ revision: 0 }));

const listChanged = (): void => useProjectList.setState(({ revision }) => ({ revision: revision + 1 }));

export const askForName = (renaming: Named | undefined): void => useProjectList.setState({ renaming });

export function newProject(): void {
  useWorkspace.setState({ project: undefined, start: {} });
  showScreen('projects');
}

export async function renameProject({ id, name: before }: Named, name: string): Promise<void> {
  if (name === before) return;
  await setName(id, name).then(listChanged);
  // The editor has an Undo of its own.
  if (useNavigation.getState().screen === 'editor') return;
  toast({
    message: `Renamed “${before}”`,
    actions: [{ label: 'Undo', run: () => setName(id, before).then(listChanged) }],
  });
}

export async function duplicateProject({ id }: Named, { open = false } = {}): Promise<void> {
  const copy = await api('projects.duplicate', { id });
  listChanged();
  if (open) await showProject(copy);
}

export async function deleteProject({ id, name }: Named): Promise<void> {
  const setDeleted = (deleted: boolean): Promise<void> =>
    api('projects.set-deleted', { id, deleted }).then(listChanged);
  await setDeleted(true);
  if (useWorkspace.getState().project?.id === id) closeProject();
  showScreen('projects');
  toast({ message: `Deleted “${name}”`, actions: [{ label: 'Undo', run: () => setDeleted(false) }] });
}

export async function sendProject({ id }: Named): Promise<void> {
  await runSave('Saving the project file', (job) => api('projects.send', { id }, job));
}

export async function importProject(path?: string): Promise<void> {
  await runJob('Opening the project file', async (job) => {
    const project = await api('projects.import', { path }, job);
    if (project) await showProject(project);
  });
}
