import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

export const ToolbarPlace = createContext<HTMLElement | null>(null);

/** Puts a screen's main actions at the right end of the top bar. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  const place = use(ToolbarPlace);
  return place && createPortal(children, place);
}
