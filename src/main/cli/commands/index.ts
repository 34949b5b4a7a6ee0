import type { Command } from '../command';
import { capture } from './capture';
import { galleryAddCommand, galleryRankCommand } from './gallery';
import { keypadCommand } from './keypad';
import { matchCommand } from './match';
import { segmentCommand } from './segment';
import { trainCommand } from './train';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  capture,
  segmentCommand,
  matchCommand,
  galleryAddCommand,
  galleryRankCommand,
  keypadCommand,
  trainCommand,
];
