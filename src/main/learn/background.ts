import type { Context } from '../context';
import { examplesChanged } from './record-pins';
import { isOutOfDate, train } from './training';

/** Corrections come in bursts, and one version for each burst is enough. */
const QUIET_MS = 3000;

let timer: NodeJS.Timeout | undefined;
let isRunning = false;

/** True from a correction until the model has caught up with it. */
export const isTraining = (): boolean => isRunning || timer !== undefined;

/** Retrains whenever the examples have changed, until the function that it returns is called. */
export function trainInBackground(context: Context, onChange: () => void): () => void {
  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void run(), QUIET_MS);
    onChange();
  }

  async function run(): Promise<void> {
    if (isRunning) return schedule();
    [timer, isRunning] = [undefined, true];
    try {
      await train(context);
    } catch (error) {
      // The model in use stays, the examples are safe, and the next correction tries again.
      console.error('Retraining failed.', error);
    }
    isRunning = false;
    onChange();
  }

  examplesChanged.on('change', schedule);
  // The studio may have closed before it had caught up.
  void isOutOfDate(context).then((isBehind) => isBehind && schedule());
  return () => {
    examplesChanged.off('change', schedule);
    clearTimeout(timer);
  };
}
