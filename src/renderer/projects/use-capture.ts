import { useEffect, useRef, useState } from 'react';
import type { Failure } from '../../core/failure';
import type { Progress } from '../../core/job';
import type { PageSummary } from '../../core/page/summary';
import type { Contract } from '../../preload/contract';
import type { Sent } from '../../preload/contract/call';
import { api } from '../bridge/api';
import { failureOf, toast } from '../shell/toasts';

export type CaptureRequest = Sent<Contract['pages.capture']>;

export interface Capture {
  /** Set while a capture runs, and after it has failed. */
  attempt?: { request: CaptureRequest; progress?: Progress; failure?: Failure };
  start: (request: CaptureRequest) => Promise<void>;
  /** Cancels the capture, or forgets its failure. */
  reset: () => void;
}

export function useCapture(onPage: (page: PageSummary) => unknown): Capture {
  const [attempt, setAttempt] = useState<Capture['attempt']>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(request: CaptureRequest): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setAttempt({ request });
    try {
      const onProgress = (progress: Progress): unknown => signal.aborted || setAttempt({ request, progress });
      const page = await api('pages.capture', request, { signal, onProgress });
      if (signal.aborted) return;
      mentionWarnings(page);
      await onPage(page);
      setAttempt(undefined);
    } catch (error) {
      if (!signal.aborted) setAttempt({ request, failure: failureOf(error) });
    }
  }

  function reset(): void {
    running.current?.abort();
    setAttempt(undefined);
  }

  return { attempt, start, reset };
}

function mentionWarnings({ title, warnings }: PageSummary): void {
  if (warnings.length)
    toast({
      message: `“${title}” came in with ${warnings.length === 1 ? 'a warning' : 'warnings'}. The report has the details.`,
    });
}
