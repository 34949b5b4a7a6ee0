import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import type { Alternative } from '../../core/alternatives/alternative';
import { VIEWPORTS } from '../../core/page/snapshot';
import type { PageSummary } from '../../core/page/summary';
import { Badge, Button, PageFrame } from '../controls';
import { Palette } from '../gallery/palette';
import { createProject } from '../projects/workspace';
import { togglePicked, useAlternatives } from './alternatives-state';

interface AlternativeProps {
  content: PageSummary;
  alternative: Alternative;
}

export function AlternativeCard({ content, alternative, place }: AlternativeProps & { place: number }): ReactElement {
  const { layout, title, html, palette } = alternative;
  const isPicked = useAlternatives(({ picked }) => picked.includes(layout));
  return (
    <li className="card alternatives-card">
      <div className="alternatives-preview">
        <div inert>
          <PageFrame title={title} html={html} width={VIEWPORTS.desktop.width} />
        </div>
        <Aria.Checkbox
          className="alternatives-pick"
          aria-label={`Pick ${title}`}
          isSelected={isPicked}
          onChange={() => togglePicked(layout)}
        >
          <Check />
        </Aria.Checkbox>
      </div>
      <div className="stack alternatives-caption">
        <div className="row">
          <span className="muted">{place + 1}</span>
          <h2 className="grow truncate">{title}</h2>
          <Palette colors={palette} />
        </div>
        <Verdict content={content} alternative={alternative} />
      </div>
    </li>
  );
}

/** How it came out, and the way into the editor. */
export function Verdict({ content, alternative: { layout, report } }: AlternativeProps): ReactElement {
  const { words, ofWords } = report.kept;
  const faults = report.stillWrong.length;
  return (
    <div className="row">
      <Badge tone={words >= ofWords ? 'good' : 'warning'}>
        {words >= ofWords ? 'Every word kept' : `${Math.floor((100 * words) / ofWords)}% of words`}
      </Badge>
      {faults > 0 && <Badge tone="warning">{faults} to check</Badge>}
      <span className="grow" />
      <Button onPress={() => createProject({ content: content.id, layout })}>Open in editor</Button>
    </div>
  );
}
