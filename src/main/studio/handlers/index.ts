import type { Contract } from '../../../preload/contract';
import type { Handlers } from '../ipc';
import { appHandlers } from './app';
import { trainingHandlers } from './training';

export const handlers: Handlers<Contract> = {
  ...appHandlers,
  ...trainingHandlers,
};
