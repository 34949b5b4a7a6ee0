import { appCalls, type AppEvents } from './app';

/** Every call that the window can make. A call without a handler in `main/studio/handlers` does not compile. */
export const contract = {
  ...appCalls,
};

/** What the main process tells the window unasked, by name. */
export type Events = AppEvents;

export type Contract = typeof contract;
export type CallName = keyof Contract;
