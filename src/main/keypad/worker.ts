import { cutPage } from '../../core/keypad/cut-page';
import { type KeypadView, keypadView } from '../../core/keypad/keypad-view';
import type { Scan } from '../../core/keypad/refinements';
import type { Snapshot } from '../../core/page/snapshot';
import { serveMethods } from '../workers/remote';

const methods = {
  view: (snapshot: Snapshot, scan: Scan): KeypadView => keypadView(snapshot, scan, cutPage(snapshot.page, scan)),
};

export type KeypadMethods = typeof methods;

serveMethods(methods);
