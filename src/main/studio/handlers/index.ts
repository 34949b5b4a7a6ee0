import type { Contract } from '../../../preload/contract';
import type { Handlers } from '../ipc';
import { appHandlers } from './app';

export const handlers: Handlers<Contract> = {
  ...appHandlers,
};
