import { PROJECT_EXTENSION } from '../../../core/project/project';
import type { projectCalls } from '../../../preload/contract/projects';
import { readProjectFile, writeProjectFile } from '../../projects/project-file';
import { createProject, duplicateProject, saveStep } from '../../projects/projects';
import { chooseOpenPaths, chooseSavePath } from '../file-dialogs';
import type { Handlers } from '../ipc';

const KIND = 'Bricolage project';

export const projectHandlers: Handlers<typeof projectCalls> = {
  'projects.list': ({ library }) => library.read('listProjects'),
  'projects.create': createProject,
  'projects.get': ({ library }, { id }) => library.read('getProject', id),
  'projects.history': ({ library }, { id }) => library.read('getProjectHistory', id),
  'projects.save': saveStep,
  'projects.save-view': ({ library }, { id, view }) => library.write('saveProjectView', id, view),
  'projects.duplicate': (context, { id }) => duplicateProject(context, id),
  'projects.set-deleted': ({ library }, { id, deleted }) => library.write('setProjectDeleted', id, deleted),
  'projects.send': async (context, { id }, { window }) => {
    const project = await context.library.read('getProject', id);
    const path = await chooseSavePath(window, { name: project.name, kind: KIND, extension: PROJECT_EXTENSION });
    if (path) await writeProjectFile(context, project, path);
    return path;
  },
  'projects.import': async (context, input, { window }) => {
    const filters = [{ name: KIND, extensions: [PROJECT_EXTENSION] }];
    const path = input.path ?? (await chooseOpenPaths(window, { title: 'Open a project file', filters }))[0];
    return path ? readProjectFile(context, path) : undefined;
  },
};
