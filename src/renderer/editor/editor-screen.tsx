import {
  ArrowLeftRight,
  ChevronDown,
  FileArchive,
  FileCode,
  Folder,
  Image,
  ListChecks,
  Maximize,
  Minus,
  MoveHorizontal,
  PencilRuler,
  Plus,
  Redo2,
  Undo2,
} from 'lucide-react';
import { type DragEvent, type ReactElement } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useShallow } from 'zustand/shallow';
import type { Snapshot } from '../../core/page/snapshot';
import type { Side } from '../../core/project/edit';
import { sourcesIn } from '../bridge/dropped-sources';
import { Button, EmptyState, Menu } from '../controls';
import { pagesOf, useWorkspace } from '../projects/workspace';
import { CommandButton, CommandItem } from '../shell/command-controls';
import { runCommand } from '../shell/commands';
import { showScreen } from '../shell/navigation';
import { Toolbar } from '../shell/toolbar';
import { Canvas } from './canvas/canvas';
import { EditorCommands } from './editor-commands';
import './editor.css';
import { captureInto, PageBar } from './page-bar';
import { ResultPane } from './result/result-pane';
import { ReviewBar } from './review-bar';
import { Sidebar } from './sidebar/sidebar';
import { followWorkspace } from './state/pipeline';
import { useEditor } from './state/store';

followWorkspace();

export default function EditorScreen(): ReactElement {
  const id = useWorkspace(({ project }) => project?.id);
  const pages = useWorkspace(useShallow(({ project }) => project && pagesOf(project)));
  if (pages) return <Editor key={[id, pages.content.id, pages.layout.id].join()} pages={pages} />;
  return (
    <EmptyState
      icon={PencilRuler}
      title="No project is open"
      description="Start with two pages: one for its content, one for its design."
    >
      <Button variant="primary" onPress={() => showScreen('projects')}>
        Choose pages
      </Button>
    </EmptyState>
  );
}

function Editor({ pages }: { pages: Record<Side, Snapshot> }): ReactElement {
  const showsOnlyResult = useEditor((editor) => editor.showsOnlyResult);
  return (
    <div className="editor">
      <EditorCommands />
      <EditorToolbar />
      <Sidebar warnings={[...pages.content.warnings, ...pages.layout.warnings]} />
      <Group className="editor-panes">
        {!showsOnlyResult && (
          <>
            <Panel id="pages" defaultSize="62%" minSize={380}>
              <Pages pages={pages} />
            </Panel>
            <Separator className="editor-separator" aria-label="Size of the result" />
          </>
        )}
        <Panel id="result" minSize={340}>
          <ResultPane original={pages.content.html} />
        </Panel>
      </Group>
    </div>
  );
}

function EditorToolbar(): ReactElement {
  const isReviewing = useEditor(({ review }) => !!review);
  return (
    <Toolbar>
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <CommandButton id="swap-sides" icon={ArrowLeftRight} />
      <Button icon={ListChecks} aria-pressed={isReviewing} onPress={() => runCommand('review')}>
        Review
      </Button>
      <Menu
        trigger={
          <Button variant="primary">
            Export <ChevronDown />
          </Button>
        }
      >
        <CommandItem id="export-html" icon={FileCode} label="One HTML file" detail="Everything inside, to send" />
        <CommandItem id="export-folder" icon={Folder} label="Folder" detail="HTML, CSS and assets, to build on" />
        <CommandItem id="export-zip" icon={FileArchive} label="ZIP archive" detail="The folder, as one file" />
        <CommandItem id="export-png" icon={Image} label="Picture" detail="The whole page, as a PNG" />
      </Menu>
    </Toolbar>
  );
}

function Pages({ pages }: { pages: Record<Side, Snapshot> }): ReactElement {
  const hasBoard = useEditor(({ board }) => !!board);
  function replacePage({ dataTransfer, clientX, currentTarget }: DragEvent): void {
    const [source] = sourcesIn(dataTransfer);
    const { left, width } = currentTarget.getBoundingClientRect();
    if (source) void captureInto(clientX < left + width / 2 ? 'content' : 'layout', { source, device: 'desktop' });
  }
  return (
    <section className="editor-pages" aria-label="Pages">
      <div className="row pane-bar">
        <PageBar side="content" page={pages.content} />
        <PageBar side="layout" page={pages.layout} />
      </div>
      <div className="editor-canvas" onDrop={replacePage}>
        {hasBoard && <Canvas pages={pages} />}
        <div className="row floating zoom-bar" role="group" aria-label="Zoom">
          <CommandButton id="zoom-out" icon={Minus} />
          <CommandButton id="zoom-in" icon={Plus} />
          <CommandButton id="fit-width" icon={MoveHorizontal} />
          <CommandButton id="fit-page" icon={Maximize} />
        </div>
        <ReviewBar />
      </div>
    </section>
  );
}
