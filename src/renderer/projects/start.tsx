import { ArrowLeftRight, LayoutGrid, Sparkles } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { PROJECT_EXTENSION } from '../../core/project/project';
import { api } from '../bridge/api';
import { sourcesIn } from '../bridge/dropped-sources';
import { Button, IconButton } from '../controls';
import { showScreen } from '../shell/navigation';
import { PageSlot, type PageSlotHandle } from './page-slot';
import { importProject } from './project-actions';
import { closeProject, setStartPage, useWorkspace } from './workspace';

/** Two pages in, and a project begins. */
export function Start(): ReactElement {
  const { content, layout } = useWorkspace(({ start }) => start);
  const contentSlot = useRef<PageSlotHandle>(null);
  const layoutSlot = useRef<PageSlotHandle>(null);

  function captureBoth(contentSource: string, layoutSource: string): void {
    useWorkspace.setState({ start: {} });
    contentSlot.current?.capture(contentSource);
    layoutSlot.current?.capture(layoutSource);
  }
  function intercept([first, second]: string[]): boolean {
    if (first?.endsWith(`.${PROJECT_EXTENSION}`)) void importProject(first);
    else if (first && second) captureBoth(first, second);
    else return false;
    return true;
  }
  // What is pasted or dropped beside the two boxes goes to the first that is empty.
  const takeLoose = useEffectEvent((event: ClipboardEvent | DragEvent) => {
    const transfer = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    if (!transfer || (event.target as Element).closest('.page-slot, input')) return;
    const sources = sourcesIn(transfer);
    if (sources[0] && !intercept(sources)) (content ? layoutSlot : contentSlot).current?.capture(sources[0]);
  });
  useEffect(() => {
    const controller = new AbortController();
    for (const name of ['paste', 'drop'] as const)
      window.addEventListener(name, (event) => takeLoose(event), { signal: controller.signal });
    return () => controller.abort();
  }, []);
  function browseGallery(): void {
    closeProject();
    showScreen('gallery');
  }

  return (
    <div className="start">
      <div className="row">
        <div className="grow">
          <h1>Put one page’s content into another’s design</h1>
          <p className="muted">Give each side a page. Everything stays on this computer.</p>
        </div>
        <Button
          variant="primary"
          size="large"
          icon={Sparkles}
          onPress={() => api('pages.sample', {}).then((sample) => captureBoth(sample.content, sample.layout))}
        >
          Try a sample
        </Button>
      </div>
      <div className="row">
        <PageSlot
          ref={contentSlot}
          label="Content"
          hint="The words and pictures to keep"
          page={content}
          onPage={(page) => setStartPage('content', page)}
          onClear={() => setStartPage('content', undefined)}
          intercept={intercept}
        />
        <IconButton
          icon={ArrowLeftRight}
          label="Swap sides"
          isDisabled={!content && !layout}
          onPress={() => useWorkspace.setState({ start: { content: layout, layout: content } })}
        />
        <PageSlot
          ref={layoutSlot}
          label="Layout"
          hint="The design to borrow"
          page={layout}
          onPage={(page) => setStartPage('layout', page)}
          onClear={() => setStartPage('layout', undefined)}
          intercept={intercept}
        >
          <Button icon={LayoutGrid} onPress={browseGallery}>
            From the gallery
          </Button>
        </PageSlot>
      </div>
    </div>
  );
}
