import { ChevronDown, Copy, Pencil, Send, Trash2 } from 'lucide-react';
import { useDeferredValue, type ReactElement, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useShallow } from 'zustand/shallow';
import { Menu, MenuDivider } from '../../controls';
import { useWorkspace } from '../../projects/workspace';
import { CommandItem } from '../../shell/command-controls';
import { useEditor, type Editor } from '../state/store';
import { Inspector } from './inspector';
import { Outline } from './outline';
import { ReportPanel } from './report-panel';
import './sidebar.css';
import { StylePanel } from './style-panel';

/** `warnings` are those of the two captures. */
export function Sidebar({ warnings }: { warnings: string[] }): ReactElement {
  const panel = useEditor((editor) => editor.panel);
  const hasBoard = useEditor(({ board }) => !!board);
  const name = useWorkspace(({ project }) => project?.name);
  const settings = useWorkspace(({ project }) => project?.document.settings);
  return (
    <>
      <aside className="sidebar" aria-label="Project">
        <div className="row pane-bar">
          <h1 className="grow project-name">
            <Menu
              trigger={
                <Aria.Button className="row plain-button">
                  <span className="truncate">{name}</span>
                  <ChevronDown />
                </Aria.Button>
              }
            >
              <CommandItem id="rename-project" icon={Pencil} />
              <CommandItem id="duplicate-project" icon={Copy} />
              <CommandItem id="send-project" icon={Send} />
              <MenuDivider />
              <CommandItem id="delete-project" icon={Trash2} />
            </Menu>
          </h1>
          <SaveState />
        </div>
        <Aria.Tabs
          className="side-tabs"
          selectedKey={panel}
          onSelectionChange={(key) => useEditor.setState({ panel: key as Editor['panel'] })}
        >
          <Aria.TabList aria-label="Panels">
            <Aria.Tab id="outline">Outline</Aria.Tab>
            <Aria.Tab id="style">Style</Aria.Tab>
            <Aria.Tab id="report">Report</Aria.Tab>
          </Aria.TabList>
          <Aria.TabPanel id="outline">{hasBoard && <Outline />}</Aria.TabPanel>
          <Aria.TabPanel id="style">{settings && <StylePanel settings={settings} />}</Aria.TabPanel>
          <Aria.TabPanel id="report">
            <ReportPanel warnings={warnings} />
          </Aria.TabPanel>
        </Aria.Tabs>
      </aside>
      <DeferredInspector />
    </>
  );
}

function SaveState(): ReactElement {
  const hasFailed = useWorkspace(({ project }) => project?.saveFailed);
  const isSaved = useWorkspace(
    ({ project }) => project?.saved.document === project?.document && project?.saved.name === project?.name,
  );
  return (
    <span className="save-state" data-failed={hasFailed || undefined}>
      {hasFailed ? 'Not saved' : isSaved ? 'Saved' : 'Saving…'}
    </span>
  );
}

/** The canvas answers a correction first. */
function DeferredInspector(): ReactNode {
  const { board, selection } = useDeferredValue(
    useEditor(useShallow(({ board, selection }) => ({ board, selection }))),
  );
  return board && <Inspector board={board} selection={selection} />;
}
