import type { KeypadView } from '../../core/keypad/keypad-view';
import type { Snapshot } from '../../core/page/snapshot';
import { withTiles } from '../browser/with-tiles';
import type { Context } from '../context';
import { connect } from '../workers/remote';
import { readScan } from './read-scan';
import type { KeypadMethods } from './worker';
import createWorker from './worker?nodeWorker';

/** Cutting every region of a long page again takes long enough to stall a window, so a worker does it. */
export async function viewByKeypad(context: Context, page: Snapshot): Promise<KeypadView> {
  const worker = createWorker({});
  try {
    const snapshot = await withTiles(context, page);
    return await connect<KeypadMethods>(() => worker)('view', snapshot, await readScan(context, snapshot));
  } finally {
    await worker.terminate();
  }
}
