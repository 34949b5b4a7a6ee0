import { MAX_UNDO_STEPS, type History, type SavedStep, type Step } from './project';

/** The present step and those around it. Each function here returns its argument when there is nothing to do. */
export type Timeline = Step & History;

const stepOf = ({ name, document }: Step): Step => ({ name, document });

export function withStep(now: Timeline, step: Step): Timeline {
  if (JSON.stringify(step) === JSON.stringify(stepOf(now))) return now;
  return { ...step, position: now.position + 1, past: [...now.past, stepOf(now)].slice(-MAX_UNDO_STEPS), future: [] };
}

export function undone(now: Timeline): Timeline {
  const { position, past, future } = now;
  const step = past.at(-1);
  return step ? { ...step, position: position - 1, past: past.slice(0, -1), future: [stepOf(now), ...future] } : now;
}

export function redone(now: Timeline): Timeline {
  const [step, ...future] = now.future;
  return step ? { ...step, position: now.position + 1, past: [...now.past, stepOf(now)], future } : now;
}

export function savedStepOf(id: string, now: Timeline): SavedStep {
  return { id, ...stepOf(now), position: now.position, last: now.position + now.future.length };
}
