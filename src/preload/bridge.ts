import type { Result } from '../core/failure';

export const CHANNELS = { call: 'studio:call', cancel: 'studio:cancel', event: 'studio:event' } as const;

/** All that the window can reach of the system, as `window.bridge`. `renderer/bridge` adds the contract's types. */
export interface Bridge {
  call: (request: { name: string; input: unknown; job: number }) => Promise<Result<unknown>>;
  cancel: (job: number) => void;
  /** Returns the way to stop listening. */
  listen: (listener: (name: string, payload: unknown) => void) => () => void;
  pathOf: (file: File) => string;
}
