import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button, Dialog, TextField } from '../controls';
import { useCommands } from '../shell/commands';
import { useNavigation } from '../shell/navigation';
import {
  askForName,
  deleteProject,
  duplicateProject,
  importProject,
  newProject,
  renameProject,
  sendProject,
  useProjectList,
  type Named,
} from './project-actions';
import { useWorkspace } from './workspace';

/** The File menu's commands on projects, and the dialog that one of them needs. */
export function ProjectCommands(): ReactNode {
  const id = useWorkspace(({ project }) => project?.id);
  const name = useWorkspace(({ project }) => project?.name);
  const isEditing = useNavigation(({ screen }) => screen === 'editor');
  const project = isEditing && id !== undefined && name !== undefined && { id, name };
  const renaming = useProjectList((list) => list.renaming);
  useCommands({
    'new-project': newProject,
    'import-project': () => importProject(),
    'rename-project': project && (() => askForName(project)),
    'duplicate-project': project && (() => duplicateProject(project, { open: true })),
    'send-project': project && (() => sendProject(project)),
    'delete-project': project && (() => deleteProject(project)),
  });
  return renaming && <RenameDialog project={renaming} />;
}

function RenameDialog({ project }: { project: Named }): ReactElement {
  const [name, setName] = useState(project.name);
  const close = (): void => askForName(undefined);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    close();
    void renameProject(project, name.trim());
  };
  return (
    <Dialog title="Rename project" onClose={close}>
      <form className="stack" onSubmit={submit}>
        <TextField
          label="Name"
          value={name}
          onChange={setName}
          maxLength={200}
          autoFocus
          onFocus={({ target }) => target.select()}
        />
        <footer>
          <Button onPress={close}>Cancel</Button>
          <Button variant="primary" type="submit" isDisabled={!name.trim()}>
            Rename
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
