// Fifty SIGKILLs of the studio while it saves corrections and captures pages.
import { join } from 'node:path';
import { killRepeatedly } from '../e2e/support/kills';
import { printTable, settings } from './support';

const tally = await killRepeatedly(join(settings.scratch, 'library'), 50);
printTable([tally]);
process.exit(tally.lostCorrections + tally.lostCaptures > 0 ? 1 : 0);
