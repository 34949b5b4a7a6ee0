import type { Command } from '../command';
import { capture } from './capture';
import { galleryAddCommand, galleryRankCommand } from './gallery';
import { keypadCommand } from './keypad';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [galleryAddCommand, galleryRankCommand, keypadCommand, capture];
