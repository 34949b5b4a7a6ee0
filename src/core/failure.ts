/** An expected failure, worded for a designer: what happened, then what to do next. */
export interface Failure {
  /** Subject and cause, such as `capture.no-such-host`. */
  code: string;
  message: string;
  actions: FailureAction[];
}

export type FailureAction = 'retry' | 'capture-by-hand' | 'choose-another';

/** A failure crosses IPC and worker boundaries as a value, because a thrown error loses its fields there. */
export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** Carries a failure up to the nearest boundary. Anything else that is thrown is a bug. */
export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export async function toResult<T>(work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof FailureError) return { ok: false, failure: error.failure };
    throw error;
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new FailureError(result.failure);
  return result.value;
}
