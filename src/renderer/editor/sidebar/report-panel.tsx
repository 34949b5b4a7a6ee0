import { ChevronRight, CircleAlert, CircleCheck, Smartphone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { Device } from '../../../core/page/snapshot';
import { DROP_LABELS, FAULT_LABELS, type Report } from '../../../core/report/report';
import type { RegionId } from '../../../core/segment/region';
import { Badge, type Tone } from '../../controls';
import { roleName } from '../state/regions';
import { select } from '../state/selection';
import { useEditor } from '../state/store';

interface Entry {
  title: string;
  detail?: string;
  region?: RegionId | null;
  device?: Device;
  picture?: string;
}

/** `warnings` are those of the two captures. */
export function ReportPanel({ warnings }: { warnings: string[] }): ReactElement {
  const report = useEditor((editor) => editor.report);
  const isCurrent = useEditor(({ stage }) => stage === 'done');
  if (!report) return <p className="side-group muted">The report comes once the page has been checked.</p>;
  const { stillWrong, dropped, fallback, repaired, borrowed } = report;
  return (
    <div className="side-scroll">
      <Verdict report={report} isCurrent={isCurrent} />
      <Entries
        title="Still wrong"
        tone="danger"
        entries={stillWrong.map((fault) => ({ ...fault, title: FAULT_LABELS[fault.kind], detail: fault.excerpt }))}
      />
      <Entries
        title="Not on the page"
        tone="warning"
        entries={dropped.map(({ region, role, excerpt, why }) => ({
          region,
          title: excerpt || roleName(role),
          detail: DROP_LABELS[why],
        }))}
      />
      <Entries
        title="Set in a plain block"
        entries={fallback.map(({ region, role, excerpt }) => ({ region, title: roleName(role), detail: excerpt }))}
      />
      <Entries
        title="Repaired"
        entries={repaired.map((entry) => ({
          ...entry,
          title: entry.excerpt || FAULT_LABELS[entry.kind],
          detail: `${FAULT_LABELS[entry.kind]}: ${entry.repair}`,
        }))}
      />
      <Entries
        title="Borrowed from the layout"
        entries={borrowed.map((entry) =>
          entry.kind === 'font'
            ? { title: entry.family, detail: 'Typeface' }
            : { title: entry.kind === 'photo' ? 'Photo' : 'Artwork', picture: entry.asset },
        )}
      />
      <Entries title="Capture warnings" entries={warnings.map((title) => ({ title }))} />
    </div>
  );
}

function Verdict({ report: { verdict, kept }, isCurrent }: { report: Report; isCurrent: boolean }): ReactElement {
  const isFine = verdict === 'fine';
  return (
    <section className="side-group">
      <h3 className="row report-verdict" data-fine={isFine || undefined}>
        {isFine ? <CircleCheck /> : <CircleAlert />}
        <span className="grow">{isFine ? 'No faults found' : 'Needs a look'}</span>
        {!isCurrent && <Badge>Out of date</Badge>}
      </h3>
      <dl className="report-kept">
        <div>
          <dt className="muted">Words kept</dt>
          <dd>
            {kept.words} <span className="muted">of {kept.ofWords}</span>
          </dd>
        </div>
        <div>
          <dt className="muted">Pictures kept</dt>
          <dd>
            {kept.pictures} <span className="muted">of {kept.ofPictures}</span>
          </dd>
        </div>
      </dl>
    </section>
  );
}

/** A group with a tone needs the designer, and starts open. */
function Entries({ title, tone, entries }: { title: string; tone?: Tone; entries: Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Aria.Disclosure className="report-group" defaultExpanded={!!tone}>
      <Aria.Heading>
        <Aria.Button slot="trigger" className="row plain-button">
          <ChevronRight />
          <span className="grow">{title}</span>
          <Badge tone={tone}>{entries.length}</Badge>
        </Aria.Button>
      </Aria.Heading>
      <Aria.DisclosurePanel>
        <ul>
          {entries.map((entry, index) => (
            <li key={index}>
              <EntryRow {...entry} />
            </li>
          ))}
        </ul>
      </Aria.DisclosurePanel>
    </Aria.Disclosure>
  );
}

function EntryRow({ title, detail, region, device, picture }: Entry): ReactElement {
  const body = (
    <>
      {picture && <img className="region-picture" src={picture} alt="" loading="lazy" />}
      <span className="grow partner-words">
        <span>{title}</span>
        <span className="muted">{detail}</span>
      </span>
      {device === 'phone' && <Smartphone className="muted" aria-label="On a phone" />}
    </>
  );
  if (region === undefined) return <div className="row report-entry">{body}</div>;
  const jump = (): void => {
    if (device) useEditor.setState({ width: device });
    // The result has to be laid out at its new width before it is scrolled.
    if (region !== null) requestAnimationFrame(() => select({ side: 'content', id: region }));
  };
  return (
    <Aria.Button className="row report-entry plain-button" onPress={jump}>
      {body}
    </Aria.Button>
  );
}
