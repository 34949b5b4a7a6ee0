import { z } from 'zod';
import type { KeypadView } from '../../core/keypad/keypad-view';
import { call } from './call';

const page = z.object({ snapshotId: z.string() });

export const keypadCalls = {
  'keypad.view': call(page).returns<KeypadView>(),
  /** The path written, or null if the designer cancels. */
  'keypad.export': call(page).returns<string | null>(),
};
