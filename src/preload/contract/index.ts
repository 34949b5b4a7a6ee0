import { alternativesCalls, type AlternativesEvents } from './alternatives';
import { appCalls, type AppEvents } from './app';
import { editorCalls } from './editor';
import { pageCalls } from './pages';
import { projectCalls } from './projects';
import { galleryCalls } from './gallery';
import { keypadCalls } from './keypad';
import { trainingCalls, type TrainingEvents } from './training';

/** Every call that the window can make. A call without a handler in `main/studio/handlers` does not compile. */
export const contract = {
  ...appCalls,
  ...editorCalls,
  ...pageCalls,
  ...projectCalls,
  ...trainingCalls,
  ...galleryCalls,
  ...alternativesCalls,
  ...keypadCalls,
};

/** What the main process tells the window unasked, by name. */
export type Events = AppEvents & TrainingEvents & AlternativesEvents;

export type Contract = typeof contract;
export type CallName = keyof Contract;
