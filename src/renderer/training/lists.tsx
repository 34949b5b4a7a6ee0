import type { ReactElement } from 'react';
import { VERDICTS, type ModelVersion } from '../../core/learn/model';
import type { ExampleSummary } from '../../preload/contract/training';
import { Badge, Button, Switch } from '../controls';
import { counted, dateOf } from '../../core/words';
import { Panel, Placeholder } from './panel';

interface ExamplesProps {
  examples: ExampleSummary[];
  onUse: (id: string, inUse: boolean) => void;
}

export function ExamplesPanel({ examples, onUse }: ExamplesProps): ReactElement {
  return (
    <Panel title="Examples" note="One for each pair of pages that you corrected. Switch one off to unlearn it.">
      {examples.length === 0 ? (
        <Placeholder>Matches that you change or confirm appear here.</Placeholder>
      ) : (
        <ul className="training-list">
          {examples.toReversed().map(({ id, name, pins, savedAt, inUse }) => (
            <li key={id}>
              <Switch isSelected={inUse} onChange={(isOn) => onUse(id, isOn)}>
                <span className="truncate training-line">{name}</span>
                <span className="muted training-line">
                  {counted(pins, 'correction')} · {dateOf(savedAt)}
                </span>
              </Switch>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function VersionsPanel({
  models,
  onUse,
}: {
  models: ModelVersion[];
  onUse: (version: number) => void;
}): ReactElement {
  const rows = [
    ...models.toReversed().map(({ version, inUse, verdict, pins, trainedAt }) => ({
      version,
      inUse,
      name: `Version ${version}`,
      detail: verdict === 'adopted' ? `${counted(pins, 'correction')} · ${dateOf(trainedAt)}` : VERDICTS[verdict],
    })),
    {
      version: 0,
      inUse: !models.some(({ inUse }) => inUse),
      name: 'Shipped model',
      detail: 'As it came with the studio',
    },
  ];
  return (
    <Panel title="Versions" note="Every version is kept. A change of model never alters a saved project.">
      <ul className="training-list">
        {rows.map(({ version, inUse, name, detail }) => (
          <li key={version} className="row">
            <span className="grow">
              <span className="training-line">{name}</span>
              <span className="muted training-line">{detail}</span>
            </span>
            {inUse ? (
              <Badge tone="good">In use</Badge>
            ) : (
              <Button aria-label={`Use ${name.toLowerCase()}`} onPress={() => onUse(version)}>
                Use
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
