import { SHIPPED_WEIGHTS } from '../../core/learn/shipped';
import { shifted } from '../../core/learn/weights';
import type { Weights } from '../../core/match/mapping';
import type { Context } from '../context';

/** The shipped weights, with what the model version in use has learned. */
export async function currentWeights({ library }: Context): Promise<Weights> {
  return shifted(SHIPPED_WEIGHTS, await library.read('getLearnedChange'));
}
