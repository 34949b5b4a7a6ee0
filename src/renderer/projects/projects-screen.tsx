import { FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../controls';

export default function ProjectsScreen(): ReactElement {
  return <EmptyState icon={FolderOpen} title="No projects yet" description="A project pairs content with a layout." />;
}
