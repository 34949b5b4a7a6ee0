import type { Contract } from '../../../preload/contract';
import type { Handlers } from '../ipc';
import { alternativesHandlers } from './alternatives';
import { appHandlers } from './app';
import { editorHandlers } from './editor';
import { pageHandlers } from './pages';
import { projectHandlers } from './projects';
import { galleryHandlers } from './gallery';
import { keypadHandlers } from './keypad';
import { trainingHandlers } from './training';

export const handlers: Handlers<Contract> = {
  ...appHandlers,
  ...editorHandlers,
  ...pageHandlers,
  ...projectHandlers,
  ...trainingHandlers,
  ...galleryHandlers,
  ...alternativesHandlers,
  ...keypadHandlers,
};
