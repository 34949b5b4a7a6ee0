import { seededRandom, shuffled } from '../random';
import type { Weights } from '../match/mapping';
import { floorOf, ROUNDING } from './weights';

/** A weight that training may change. */
export interface Axis {
  id: string;
  /** How readily it changes, from 0 (never) to 1. */
  ease: number;
  /** The change that takes it to its floor. */
  least: number;
}

/** A wrong mapping that is too cheap beside the reference. */
export interface Mistake {
  /** By axis: the wrong mapping's features less the reference's. */
  direction: number[];
  /** How much dearer it should be. */
  shortfall: number;
}

export interface Pace {
  steps: number;
  /** The farthest that one step may move the weights, so that no odd example undoes what is known. */
  maxStep: number;
}

const SEED = 2002;

export const axisOf = (id: string, start: Weights, ease: number): Axis => ({
  id,
  ease,
  least: floorOf(id) - (start[id] ?? 0),
});

/** A change by axis, as a change by id. */
export const changeOf = (axes: readonly Axis[], amounts: readonly number[]): Weights =>
  Object.fromEntries(amounts.flatMap((amount, at) => (amount ? [[axes[at]!.id, amount]] : [])));

/**
 * The averaged structured perceptron (Collins, 2002). Each step is as long as it takes to make up the shortfall, as in
 * passive-aggressive learning (Crammer et al., 2006). Returns the change by axis. `mistakeOn` may append axes.
 */
export function averagedPerceptron<Example>(
  examples: readonly Example[],
  axes: readonly Axis[],
  { steps, maxStep }: Pace,
  mistakeOn: (example: Example, amounts: readonly number[]) => Mistake | undefined,
): number[] {
  const random = seededRandom(SEED);
  const averagedSteps = Math.ceil(steps / 2);
  const amounts = axes.map(() => 0);
  const average = axes.map(() => 0);
  let queue: Example[] = [];
  for (let left = steps; left > 0 && examples.length > 0; left--) {
    if (queue.length === 0) queue = shuffled(examples, random);
    const mistake = mistakeOn(queue.pop()!, amounts);
    for (let at = amounts.length; at < axes.length; at++) amounts[at] = average[at] = 0;
    if (mistake) step(amounts, axes, mistake, maxStep);
    if (left > averagedSteps) continue;
    for (let at = 0; at < amounts.length; at++) average[at]! += amounts[at]! / averagedSteps;
  }
  return average;
}

function step(amounts: number[], axes: readonly Axis[], { direction, shortfall }: Mistake, maxStep: number): void {
  let squares = 0;
  for (let at = 0; at < axes.length; at++) {
    const { ease, least } = axes[at]!;
    if (direction[at]! > 0 || amounts[at]! > least) squares += ease * direction[at]! ** 2;
  }
  const length = Math.sqrt(squares);
  if (length < ROUNDING) return;
  const scale = Math.min(maxStep, shortfall / length) / length;
  for (let at = 0; at < axes.length; at++) {
    const { ease, least } = axes[at]!;
    amounts[at] = Math.max(least, amounts[at]! + scale * ease * direction[at]!);
  }
}
