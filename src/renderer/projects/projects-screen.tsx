import { Copy, Ellipsis, FolderInput, Pencil, Send, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import type { ProjectSummary } from '../../core/project/project';
import { counted, dateOf } from '../../core/words';
import { useQuery } from '../bridge/use-query';
import { Button, IconButton, Menu, MenuDivider, MenuItem } from '../controls';
import {
  askForName,
  deleteProject,
  duplicateProject,
  importProject,
  sendProject,
  useProjectList,
} from './project-actions';
import './projects.css';
import { Start } from './start';
import { openProject } from './workspace';

export default function ProjectsScreen(): ReactElement {
  const revision = useProjectList((list) => list.revision);
  const [projects] = useQuery('projects.list', {}, revision);
  return (
    <div className="projects-screen">
      <Start />
      <section className="stack" aria-label="Your projects">
        <div className="row">
          <h2 className="grow">Your projects</h2>
          <Button variant="quiet" icon={FolderInput} onPress={() => importProject()}>
            Open a project file…
          </Button>
        </div>
        {projects?.length === 0 && (
          <p className="projects-none muted">Projects save themselves as you work, and appear here.</p>
        )}
        <ul className="project-grid">
          {projects?.map((project) => (
            <ProjectCard key={project.id} project={project} />
          ))}
        </ul>
      </section>
    </div>
  );
}

function ProjectCard({ project }: { project: ProjectSummary }): ReactElement {
  const { id, name, covers, editCount, savedAt } = project;
  return (
    <li className="card project-card">
      <Aria.Button className="project-card-open" onPress={() => openProject(id)}>
        <span className="project-card-covers">
          <img src={covers.content} alt="" loading="lazy" />
          <img src={covers.layout} alt="" loading="lazy" />
        </span>
        <strong className="truncate">{name}</strong>
        <span className="muted truncate">
          {dateOf(savedAt)}
          {editCount > 0 && ` · ${counted(editCount, 'edit')}`}
        </span>
      </Aria.Button>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Actions for ${name}`} />}>
        <MenuItem icon={Pencil} label="Rename…" onAction={() => askForName(project)} />
        <MenuItem icon={Copy} label="Duplicate" onAction={() => duplicateProject(project)} />
        <MenuItem icon={Send} label="Save as a project file…" onAction={() => sendProject(project)} />
        <MenuDivider />
        <MenuItem icon={Trash2} label="Delete" onAction={() => deleteProject(project)} />
      </Menu>
    </li>
  );
}
