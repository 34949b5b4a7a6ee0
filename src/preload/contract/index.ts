import { appCalls, type AppEvents } from './app';
import { trainingCalls, type TrainingEvents } from './training';

/** Every call that the window can make. A call without a handler in `main/studio/handlers` does not compile. */
export const contract = {
  ...appCalls,
  ...trainingCalls,
};

/** What the main process tells the window unasked, by name. */
export type Events = AppEvents & TrainingEvents;

export type Contract = typeof contract;
export type CallName = keyof Contract;
