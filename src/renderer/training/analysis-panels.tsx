import type { ReactElement } from 'react';
import type { Statistics } from '../../core/learn/statistics';
import type { TrainingAnalysis } from '../../preload/contract/training';
import { Badge } from '../controls';
import { percent } from '../../core/words';
import { Panel, Placeholder } from './panel';

/** `paper` is what Kumar et al. report for the 39 people in their study. */
const MEASURES: { id: keyof Statistics; label: string; meaning: string; paper: number }[] = [
  { id: 'consistency', label: 'Consistency', meaning: 'Two mappings of one pair agree', paper: 0.783 },
  { id: 'ancestry', label: 'Ancestry kept', meaning: 'Parents are matched too', paper: 0.533 },
  { id: 'siblings', label: 'Siblings kept', meaning: 'Neighbours stay together', paper: 0.839 },
];

export function AnalysisPanels({ analysis }: { analysis?: TrainingAnalysis }): ReactElement {
  return (
    <>
      <Panel
        title="Mapping statistics"
        note="Your corrected mappings, beside those of the people in the Bricolage paper."
      >
        <table className="training-table" aria-busy={!analysis}>
          <thead>
            <tr>
              {['Measure', 'Yours', 'Shipped', 'Paper'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {MEASURES.map(({ id, label, meaning, paper }) => (
              <tr key={id}>
                <th scope="row">
                  {label} <span className="muted training-line">{meaning}</span>
                </th>
                <td>{percent(analysis?.own[id])}</td>
                <td>{percent(analysis?.shipped[id])}</td>
                <td>{percent(paper)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      <Panel title="Themes in your reasons" note="Words that go together, by latent semantic analysis.">
        {analysis?.themes.length ? (
          <ol className="training-list">
            {analysis.themes.map(({ words, share }, index) => (
              <li key={index} className="row">
                <span className="row grow training-words">
                  {words.map((word, place) => (
                    <Badge key={word} tone={place === 0 ? 'accent' : undefined}>
                      {word}
                    </Badge>
                  ))}
                </span>
                <span className="muted">{percent(share)}</span>
              </li>
            ))}
          </ol>
        ) : (
          <Placeholder>Say why you chose a match. Themes appear after three reasons.</Placeholder>
        )}
      </Panel>
    </>
  );
}
