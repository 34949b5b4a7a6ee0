import type { ReactElement } from 'react';
import type { Lessons } from '../../core/learn/lessons';
import { Panel, Placeholder } from './panel';

export function LessonsPanel({ lessons: { summary, details } }: { lessons: Lessons }): ReactElement {
  return (
    <Panel title="What it has learned" note="How the model in use differs from the shipped one.">
      {summary ? (
        <>
          <p className="training-summary">{summary}</p>
          <ul className="stack">
            {details.map(({ sentence, strength }) => (
              <li key={sentence} className="row">
                <span className="grow">{sentence}</span>
                <span className="training-bar">
                  <span style={{ width: `${strength * 100}%` }} />
                </span>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <Placeholder>
          Nothing yet. Correct a match in the editor, and the model learns from it within seconds.
        </Placeholder>
      )}
    </Panel>
  );
}
