import { FolderOpen, GraduationCap, type LucideIcon } from 'lucide-react';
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
  training: { label: 'Training', icon: GraduationCap, View: lazy(() => import('../training/training-screen')) },
} satisfies Record<string, Screen>;

export type ScreenId = keyof typeof SCREENS;
