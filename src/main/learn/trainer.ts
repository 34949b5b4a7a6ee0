import { connect, type Remote } from '../workers/remote';
import type { TrainerMethods } from './worker';
import createWorker from './worker?nodeWorker';

let remote: Remote<TrainerMethods> | undefined;

/** All slow work on the training set is done in one worker, which starts when it is first needed. */
export const askTrainer: Remote<TrainerMethods> = (name, ...args) => {
  remote ??= connect<TrainerMethods>(createWorker({}));
  return remote(name, ...args);
};
