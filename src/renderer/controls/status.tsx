import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import './status.css';

export type Tone = 'accent' | 'good' | 'warning' | 'danger';

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** With no `fraction` it only shows that work is going on. */
export function ProgressBar({ label, fraction }: { label: string; fraction?: number }): ReactElement {
  const isIndeterminate = fraction === undefined;
  return (
    <Aria.ProgressBar
      className="progress"
      aria-label={label}
      value={fraction}
      maxValue={1}
      isIndeterminate={isIndeterminate}
    >
      <span data-indeterminate={isIndeterminate || undefined} style={{ width: `${(fraction ?? 0.35) * 100}%` }} />
    </Aria.ProgressBar>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description: string;
  /** The buttons for the first step. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <span className="empty-state-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      <p className="muted">{description}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
