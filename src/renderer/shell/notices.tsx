import { CircleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton, ProgressBar } from '../controls';
import { useJobs } from './jobs';
import { dismiss, useToasts } from './toasts';

/** Running jobs and messages, at the foot of the window. */
export function Notices(): ReactElement {
  const { jobs } = useJobs();
  const { toasts } = useToasts();
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {toasts.map((toast) => (
        <div key={toast.message} className="notice" role={toast.tone ? 'alert' : 'status'}>
          {toast.tone && <CircleAlert className="notice-error" />}
          <p className="grow">{toast.message}</p>
          {toast.actions?.map(({ label, run }) => (
            <Button
              key={label}
              onPress={() => {
                dismiss(toast);
                run();
              }}
            >
              {label}
            </Button>
          ))}
          <IconButton icon={X} label="Dismiss" onPress={() => dismiss(toast)} />
        </div>
      ))}
      {jobs.map(({ id, label, progress, cancel }) => (
        <div key={id} className="notice">
          <div className="grow notice-job">
            <p className="truncate">
              {label} <span className="muted">{progress?.message}</span>
            </p>
            <ProgressBar label={label} fraction={progress?.fraction} />
          </div>
          <Button onPress={cancel}>Cancel</Button>
        </div>
      ))}
    </section>
  );
}
