import { FolderOpen, GraduationCap, Grid3x3, LayoutGrid, PencilRuler, Shuffle, type LucideIcon } from 'lucide-react';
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
  gallery: { label: 'Gallery', icon: LayoutGrid, View: lazy(() => import('../gallery/gallery-screen')) },
  alternatives: {
    label: 'Alternatives',
    icon: Shuffle,
    View: lazy(() => import('../alternatives/alternatives-screen')),
  },
  keypad: { label: 'Keypad', icon: Grid3x3, View: lazy(() => import('../keypad/keypad-screen')) },
  training: { label: 'Training', icon: GraduationCap, View: lazy(() => import('../training/training-screen')) },
} satisfies Record<string, Screen>;

export type ScreenId = keyof typeof SCREENS;
