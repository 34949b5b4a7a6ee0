import { create } from 'zustand';
import type { JobOptions, Progress } from '../../core/job';
import { reportError, toastSaved } from './toasts';

export interface Job {
  id: number;
  label: string;
  progress?: Progress;
  cancel: () => void;
}

/** Anything quicker would only flash. */
const UNSEEN_MS = 300;

let jobCount = 0;

export const useJobs = create<{ jobs: Job[] }>(() => ({ jobs: [] }));

/**
 * Runs work behind a progress indicator with Cancel. Gives undefined if it was cancelled, or failed and said so.
 * "Try again" repeats only `work`, so whatever has to follow a success belongs inside it.
 */
export async function runJob<Value>(
  label: string,
  work: (options: Required<JobOptions>) => Promise<Value>,
): Promise<Value | undefined> {
  const controller = new AbortController();
  let job: Job = { id: ++jobCount, label, cancel: () => controller.abort() };
  const timer = setTimeout(() => useJobs.setState(({ jobs }) => ({ jobs: [...jobs, job] })), UNSEEN_MS);
  const onProgress = (progress: Progress): void => {
    job = { ...job, progress };
    useJobs.setState(({ jobs }) => ({ jobs: jobs.map((shown) => (shown.id === job.id ? job : shown)) }));
  };
  try {
    return await work({ signal: controller.signal, onProgress });
  } catch (error) {
    if (!controller.signal.aborted) reportError(error, () => runJob(label, work));
    return undefined;
  } finally {
    clearTimeout(timer);
    useJobs.setState(({ jobs }) => ({ jobs: jobs.filter(({ id }) => id !== job.id) }));
  }
}

/** A job that writes a file and gives its path, or null if the designer chose none. */
export async function runSave(label: string, save: (options: JobOptions) => Promise<string | null>): Promise<void> {
  await runJob(label, async (job) => {
    const path = await save(job);
    if (path) toastSaved(path);
  });
}
