import trained from '../../../resources/model/weights.json';
import type { Weights } from '../match/mapping';
import { PRIOR_WEIGHTS } from '../match/prior';

/** What `npm run train` made. A feature that is newer than that has its prior weight. */
export const SHIPPED_WEIGHTS: Weights = { ...PRIOR_WEIGHTS, ...trained };
