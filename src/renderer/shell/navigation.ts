import { create } from 'zustand';
import type { ScreenId } from './screens';

export const useNavigation = create<{ screen: ScreenId }>(() => ({ screen: 'projects' }));

export function showScreen(screen: ScreenId): void {
  useNavigation.setState({ screen });
}
