import { connect } from '../workers/remote';
import type { TrainerMethods } from './worker';
import createWorker from './worker?nodeWorker';

/** All slow work on the training set is done in one worker, which starts when it is first needed. */
export const askTrainer = connect<TrainerMethods>(() => createWorker({}));
