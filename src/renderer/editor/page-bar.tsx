import { Ellipsis, Hand, LayoutGrid, Monitor, Plus, RefreshCw, Replace, Smartphone } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Snapshot } from '../../core/page/snapshot';
import { summarize, type PageSummary } from '../../core/page/summary';
import type { Side } from '../../core/project/edit';
import { api } from '../bridge/api';
import { Dialog, IconButton, Menu, MenuDivider, MenuItem } from '../controls';
import { PageSlot } from '../projects/page-slot';
import type { CaptureRequest } from '../projects/use-capture';
import { setPage, useWorkspace } from '../projects/workspace';
import { runJob } from '../shell/jobs';
import { showScreen } from '../shell/navigation';
import { toast } from '../shell/toasts';

const LABELS = { content: 'Content', layout: 'Layout' };

export async function captureInto(side: Side, request: CaptureRequest): Promise<void> {
  const take = pageTaker(side);
  await runJob(`Capturing the ${side}`, async (job) => take(await api('pages.capture', request, job)));
}

/** By the time that a capture ends, another project may be open. The page is then only kept among the recent ones. */
function pageTaker(side: Side): (page: PageSummary) => Promise<void> {
  const openId = (): string | undefined => useWorkspace.getState().project?.id;
  const id = openId();
  return async (page) => (openId() === id ? setPage(side, page.id) : undefined);
}

/** Names one side's page, and offers to capture it again or to take another. */
export function PageBar({ side, page }: { side: Side; page: Snapshot }): ReactElement {
  const [isReplacing, setIsReplacing] = useState(false);
  const { id, source, device, title } = summarize(page);
  const other = device === 'phone' ? 'desktop' : 'phone';
  const take = pageTaker(side);
  async function addToGallery(): Promise<void> {
    await runJob('Adding to the gallery', async (job) => {
      await api('gallery.add', { snapshotId: id }, job);
      toast({ message: `Added “${title}” to the gallery` });
    });
  }
  return (
    <div className="row grow page-bar">
      <h2>{LABELS[side]}</h2>
      <span className="grow truncate muted" title={source}>
        {title}
      </span>
      <Menu trigger={<IconButton icon={Ellipsis} label={`${LABELS[side]} page`} />}>
        <MenuItem icon={Replace} label="Choose another page…" onAction={() => setIsReplacing(true)} />
        {side === 'layout' && (
          <MenuItem icon={LayoutGrid} label="Choose from the gallery" onAction={() => showScreen('gallery')} />
        )}
        <MenuDivider />
        <MenuItem icon={RefreshCw} label="Capture again" onAction={() => captureInto(side, { source, device })} />
        <MenuItem
          icon={other === 'phone' ? Smartphone : Monitor}
          label={`Capture as a ${other}`}
          onAction={() => captureInto(side, { source, device: other })}
        />
        <MenuItem
          icon={Hand}
          label="Capture by hand…"
          onAction={() => captureInto(side, { source, device, byHand: true })}
        />
        <MenuDivider />
        <MenuItem icon={Plus} label="Add to the gallery" onAction={addToGallery} />
      </Menu>
      {isReplacing && (
        <Dialog title="Choose another page" width={520} onClose={() => setIsReplacing(false)}>
          <PageSlot
            label={LABELS[side]}
            onPage={(chosen) => {
              setIsReplacing(false);
              return take(chosen);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
