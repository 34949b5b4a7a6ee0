import { sum } from '../collections';
import { averagedPerceptron, type Axis, type Mistake } from './perceptron';
import { type Evidence, faultsOf, type Outcome } from './evidence';

/** What the perceptron makes of the evidence when only a few weights may move. */
export interface Fit {
  axes: Axis[];
  amounts: number[];
  /** Of the outcomes that would then be the cheapest. */
  misses: number;
  faults: number;
  /** By how much the references still fall short of their margins, all together. */
  shortfall: number;
}

/** An outcome with its features by axis. */
interface Row {
  outcome: Outcome;
  values: number[];
}

const MAX_STEP = 1;
/** A fit goes over many pairs twice, and over a few pairs several times. */
const MIN_PASSES = 2;
const MIN_STEPS = 60;

/** `margin` is by how much a reference should be cheaper than an outcome with one miss. */
export function fit(evidence: readonly Evidence[], axes: Axis[], margin: number): Fit {
  const tables = evidence.map(({ outcomes }) =>
    outcomes.map((outcome): Row => ({ outcome, values: axes.map(({ id }) => outcome.features[id] ?? 0) })),
  );
  const pace = { steps: Math.max(MIN_STEPS, MIN_PASSES * tables.length), maxStep: MAX_STEP };
  const amounts = averagedPerceptron(tables, axes, pace, (rows, soFar) => mistakeAmong(rows, soFar, margin));
  const cheapest = tables.map(
    (rows) => rows.reduce((best, row) => (costOf(row, amounts) < costOf(best, amounts) ? row : best)).outcome,
  );
  return {
    axes,
    amounts,
    misses: sum(cheapest, ({ misses }) => misses),
    faults: sum(cheapest, faultsOf),
    shortfall: sum(tables, (rows) => mistakeAmong(rows, amounts, margin)?.shortfall ?? 0),
  };
}

function costOf({ outcome, values }: Row, amounts: readonly number[]): number {
  let { cost } = outcome;
  for (let at = 0; at < values.length; at++) cost += amounts[at]! * values[at]!;
  return cost;
}

/** Sets the cheapest outcome that keeps the pins against the one that is deepest within its margin. */
function mistakeAmong(rows: Row[], amounts: readonly number[], margin: number): Mistake | undefined {
  let reference = rows[0]!;
  let rival = reference;
  let referenceCost = Infinity;
  let rivalCost = Infinity;
  for (const row of rows) {
    const { misses } = row.outcome;
    const cost = costOf(row, amounts) - margin * Math.sqrt(misses);
    if (misses === 0 && cost < referenceCost) {
      reference = row;
      referenceCost = cost;
    } else if (misses > 0 && cost < rivalCost) {
      rival = row;
      rivalCost = cost;
    }
  }
  if (referenceCost <= rivalCost) return undefined;
  const direction = rival.values.map((value, at) => value - reference.values[at]!);
  return { direction, shortfall: referenceCost - rivalCost };
}
