import { useEffect, useRef, useState } from 'react';
import type { Failure } from '../../core/failure';
import type { Progress } from '../../core/job';
import type { PageSummary } from '../../core/page/summary';
import type { Contract } from '../../preload/contract';
import type { Sent } from '../../preload/contract/call';
import { api } from '../bridge/api';
import { runJob } from '../shell/jobs';
import { failureOf, reportError, toast } from '../shell/toasts';

export type CaptureRequest = Sent<Contract['pages.capture']>;

export interface Capture {
  /** Set while a capture runs, and after it has failed. */
  attempt?: { request: CaptureRequest; progress?: Progress; failure?: Failure };
  start: (request: CaptureRequest) => Promise<void>;
  /** Cancels the capture, or forgets its failure. */
  reset: () => void;
}

interface Running {
  source: string;
  controller: AbortController;
  captured: Promise<PageSummary>;
}

export function useCapture(onPage: (page: PageSummary) => unknown): Capture {
  const [attempt, setAttempt] = useState<Capture['attempt']>();
  const running = useRef<Running>(undefined);
  useEffect(() => () => running.current && continueAsJob(running.current), []);

  async function start(request: CaptureRequest): Promise<void> {
    reset();
    const controller = new AbortController();
    const { signal } = controller;
    setAttempt({ request });
    const onProgress = (progress: Progress): unknown => signal.aborted || setAttempt({ request, progress });
    const captured = api('pages.capture', request, { signal, onProgress }).finally(() => {
      if (!signal.aborted) running.current = undefined;
    });
    running.current = { source: request.source, controller, captured };
    try {
      const page = await captured;
      if (signal.aborted) return;
      mentionWarnings(page);
      await onPage(page);
      setAttempt(undefined);
    } catch (error) {
      if (!signal.aborted) setAttempt({ request, failure: failureOf(error) });
    }
  }

  function reset(): void {
    running.current?.controller.abort();
    running.current = undefined;
    setAttempt(undefined);
  }

  return { attempt, start, reset };
}

/** The designer may look through the gallery while a slow site is still coming in. */
function continueAsJob({ source, controller, captured }: Running): void {
  void runJob(`Capturing ${source}`, async ({ signal }) => {
    signal.addEventListener('abort', () => controller.abort());
    await captured.catch((error: unknown) => signal.aborted || reportError(error));
  });
}

function mentionWarnings({ title, warnings }: PageSummary): void {
  if (warnings.length)
    toast({
      message: `“${title}” came in with ${warnings.length === 1 ? 'a warning' : 'warnings'}. The report has the details.`,
    });
}
