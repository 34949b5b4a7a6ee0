import type { Contract } from '../../../preload/contract';
import type { Handlers } from '../ipc';
import { appHandlers } from './app';
import { editorHandlers } from './editor';
import { pageHandlers } from './pages';
import { projectHandlers } from './projects';
import { trainingHandlers } from './training';

export const handlers: Handlers<Contract> = {
  ...appHandlers,
  ...editorHandlers,
  ...pageHandlers,
  ...projectHandlers,
  ...trainingHandlers,
};
