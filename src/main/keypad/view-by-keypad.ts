import { cutPage } from '../../core/keypad/cut-page';
import { type KeypadView, keypadView } from '../../core/keypad/keypad-view';
import type { Snapshot } from '../../core/page/snapshot';
import { withTiles } from '../browser/with-tiles';
import type { Context } from '../context';
import { readScan } from './read-scan';

export async function viewByKeypad(context: Context, page: Snapshot): Promise<KeypadView> {
  const snapshot = await withTiles(context, page);
  const scan = await readScan(context, snapshot);
  return keypadView(snapshot, scan, cutPage(snapshot.page, scan));
}
