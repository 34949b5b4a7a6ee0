import { CircleAlert, CircleCheck, Columns2, Maximize2, Minimize2, Monitor, Smartphone, Tablet, X } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { VIEWPORTS } from '../../../core/page/snapshot';
import { commandOf } from '../../../preload/commands';
import { Button, EmptyState, IconButton, PageFrame, ProgressBar, Segmented } from '../../controls';
import { CommandButton } from '../../shell/command-controls';
import { putBack } from '../state/corrections';
import { refresh, stopChecking } from '../state/pipeline';
import { useEditor } from '../state/store';
import { enliven, scrollToSelection } from './live-result';
import './result.css';
import { Tray } from './tray';

const WIDTHS = { desktop: VIEWPORTS.desktop.width, tablet: 820, phone: VIEWPORTS.phone.width };

const WIDTH_OPTIONS = [
  { value: 'desktop', icon: Monitor, ...commandOf('width-desktop') },
  { value: 'tablet', icon: Tablet, ...commandOf('width-tablet') },
  { value: 'phone', icon: Smartphone, ...commandOf('width-phone') },
] as const;

/** `original` is the content page's own HTML. */
export function ResultPane({ original }: { original: string }): ReactElement {
  const width = useEditor((editor) => editor.width);
  const compares = useEditor((editor) => editor.compares);
  const showsOnlyResult = useEditor((editor) => editor.showsOnlyResult);
  return (
    <section className="result-pane" aria-label="Result">
      <div className="row pane-bar">
        <h2>Result</h2>
        <div className="row grow">
          <Status />
        </div>
        <Segmented
          label="Width"
          value={width}
          options={WIDTH_OPTIONS}
          onChange={(chosen) => useEditor.setState({ width: chosen })}
        />
        <CommandButton id="compare" icon={Columns2} isOn={compares} />
        <CommandButton id="result-only" icon={showsOnlyResult ? Minimize2 : Maximize2} isOn={showsOnlyResult} />
      </div>
      <div className="result-stage">
        <Result width={WIDTHS[width]} original={compares ? original : undefined} />
        <DropTarget />
      </div>
      <Tray />
    </section>
  );
}

function Result({ width, original }: { width: number; original?: string }): ReactNode {
  const html = useEditor((editor) => editor.html);
  const failure = useEditor((editor) => editor.failure);
  const [page, setPage] = useState<Document>();
  useEffect(() => (page?.defaultView ? enliven(page) : undefined), [page]);
  if (failure) {
    return (
      <EmptyState icon={CircleAlert} title="The page could not be made" description={failure.message}>
        <Button onPress={refresh}>Try again</Button>
      </EmptyState>
    );
  }
  const rendered = (shown: Document): void => {
    setPage(shown);
    performance.mark('result');
    // Repairs arrive late, and by then the designer may have scrolled on.
    if (!page || useEditor.getState().stage !== 'done') scrollToSelection(shown, useEditor.getState());
  };
  return (
    html && (
      <PageFrame title="Result" html={html} width={width} onRender={rendered}>
        {original && page && <Before html={original} width={width} after={page} />}
      </PageFrame>
    )
  );
}

/** The content page, laid over the result up to a slider. The two scroll together, by proportion. */
function Before({ html, width, after }: { html: string; width: number; after: Document }): ReactElement {
  const [share, setShare] = useState(50);
  const [page, setPage] = useState<Document>();
  useEffect(() => {
    const [own, other] = [page?.scrollingElement, after.scrollingElement];
    if (!own || !other) return undefined;
    const range = (element: Element): number => Math.max(1, element.scrollHeight - element.clientHeight);
    const follow = (): void =>
      own.scrollTo({ top: (other.scrollTop / range(other)) * range(own), behavior: 'instant' });
    const observer = new ResizeObserver(follow);
    for (const element of [own, other]) observer.observe(element);
    after.addEventListener('scroll', follow);
    return () => {
      observer.disconnect();
      after.removeEventListener('scroll', follow);
    };
  }, [page, after]);
  return (
    <>
      <div className="result-before" style={{ clipPath: `inset(0 ${100 - share}% 0 0)` }} inert>
        <PageFrame title="Before" html={html} width={width} onRender={setPage} />
      </div>
      <Aria.Slider className="result-slider" aria-label="Before and after" value={share} onChange={setShare}>
        <Aria.SliderTrack>
          <Aria.SliderThumb>
            <span>Before</span>
            <span>After</span>
          </Aria.SliderThumb>
        </Aria.SliderTrack>
      </Aria.Slider>
    </>
  );
}

/** A frame would swallow the drop. */
function DropTarget(): ReactNode {
  const dragged = useEditor((editor) => editor.dragged);
  const isUnplaced = useEditor(({ board }) => dragged !== undefined && board?.linkOf.get(dragged)?.how === 'dropped');
  if (dragged === undefined || !isUnplaced) return null;
  const drop = (): void => {
    useEditor.setState({ dragged: undefined });
    void putBack(dragged);
  };
  return (
    <div className="result-drop" onDrop={drop}>
      <span>Drop here to put it on the page</span>
    </div>
  );
}

function Status(): ReactElement {
  const stage = useEditor((editor) => editor.stage);
  const report = useEditor((editor) => editor.report);
  if (stage === 'unchecked') {
    return (
      <Button variant="quiet" onPress={refresh}>
        Check again
      </Button>
    );
  }
  if (stage !== 'done' || !report) {
    return (
      <div className="row result-busy">
        <div>
          <span className="muted">{stage === 'matching' ? 'Matching' : 'Checking'}</span>
          <ProgressBar label={stage === 'matching' ? 'Matching' : 'Checking the page'} />
        </div>
        <IconButton icon={X} label="Cancel" onPress={stopChecking} />
      </div>
    );
  }
  const isFine = report.verdict === 'fine';
  return (
    <Aria.Button
      className="badge result-verdict"
      data-tone={isFine ? 'good' : 'warning'}
      onPress={() => useEditor.setState({ panel: 'report' })}
    >
      {isFine ? <CircleCheck /> : <CircleAlert />}
      {isFine ? 'Checked' : 'Needs a look'}
    </Aria.Button>
  );
}
