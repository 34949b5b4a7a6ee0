import { type ReactElement, useState } from 'react';
import type { Alternative } from '../../core/alternatives/alternative';
import { type Device, VIEWPORTS } from '../../core/page/snapshot';
import type { PageSummary } from '../../core/page/summary';
import { useQuery } from '../bridge/use-query';
import { DEVICE_OPTIONS, PageFrame, Segmented } from '../controls';
import { Verdict } from './alternative-card';

export function Comparison({
  content,
  alternatives,
}: {
  content: PageSummary;
  alternatives: Alternative[];
}): ReactElement {
  const [device, setDevice] = useState<Device>('desktop');
  const [original] = useQuery('pages.get', { id: content.id });
  const { width } = VIEWPORTS[device];
  return (
    <div className="alternatives-comparison">
      <div className="row">
        <h1 className="grow">Compare</h1>
        <Segmented label="Width" value={device} options={DEVICE_OPTIONS} onChange={setDevice} />
      </div>
      <div className="alternatives-columns" data-device={device}>
        <section className="stack">
          <h2>Original</h2>
          {original && <PageFrame title="Original" html={original.html} width={width} />}
          <p className="row muted">The site as it is today</p>
        </section>
        {alternatives.map((alternative) => (
          <section key={alternative.layout} className="stack">
            <h2 className="truncate">{alternative.title}</h2>
            <PageFrame title={alternative.title} html={alternative.html} width={width} />
            <Verdict content={content} alternative={alternative} />
          </section>
        ))}
      </div>
    </div>
  );
}
