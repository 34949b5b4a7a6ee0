import { useId, type ReactElement, type ReactNode } from 'react';

export function Panel({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className="card training-panel" aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p className="muted">{note}</p>
      </div>
      {children}
    </section>
  );
}

export function Placeholder({ children }: { children: ReactNode }): ReactElement {
  return <p className="muted training-placeholder">{children}</p>;
}
