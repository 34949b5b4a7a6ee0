import type { Command } from '../command';
import { batchCommand } from './batch';
import { alternativesCommand } from './alternatives';
import { captureCommand } from './capture';
import { galleryAddCommand, galleryRankCommand } from './gallery';
import { keypadCommand } from './keypad';
import { matchCommand } from './match';
import { retargetCommand } from './retarget';
import { segmentCommand } from './segment';
import { trainCommand } from './train';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  retargetCommand,
  batchCommand,
  captureCommand,
  segmentCommand,
  matchCommand,
  galleryAddCommand,
  galleryRankCommand,
  alternativesCommand,
  keypadCommand,
  trainCommand,
];
