import { FolderOpen, GraduationCap, PencilRuler, type LucideIcon } from 'lucide-react';
import { lazy, type ComponentType } from 'react';

interface Screen {
  label: string;
  icon: LucideIcon;
  /** Fills the window below the top bar. */
  View: ComponentType;
}

/** In the order of the top bar. */
export const SCREENS = {
  projects: { label: 'Projects', icon: FolderOpen, View: lazy(() => import('../projects/projects-screen')) },
  editor: { label: 'Editor', icon: PencilRuler, View: lazy(() => import('../editor/editor-screen')) },
  training: { label: 'Training', icon: GraduationCap, View: lazy(() => import('../training/training-screen')) },
} satisfies Record<string, Screen>;

export type ScreenId = keyof typeof SCREENS;
