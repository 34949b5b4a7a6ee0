import { Grid3x3 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useQuery } from '../bridge/use-query';
import { EmptyState, ProgressBar } from '../controls';
import '../projects/page-panel.css';
import { PageSlot } from '../projects/page-slot';
import { useCurrentPages } from '../projects/workspace';
import { KeypadBrowser } from './keypad-browser';
import './keypad.css';

export default function KeypadScreen(): ReactElement {
  const { content } = useCurrentPages();
  const [page, setPage] = useState(content);
  return (
    <div className="keypad">
      <div className="side-panel page-panel stack">
        <h1>Keypad view</h1>
        <p className="muted">Browse a desktop page on a small screen, one key press at a time.</p>
        <PageSlot label="Page" page={page} onPage={setPage} onClear={() => setPage(undefined)} />
      </div>
      {page ? (
        <CutPage key={page.id} snapshotId={page.id} />
      ) : (
        <EmptyState
          icon={Grid3x3}
          title="Choose a page"
          description="Each screenful is cut into at most nine regions, between its words and pictures. The keys 1 to 9 zoom in, and 0 goes back."
        />
      )}
    </div>
  );
}

function CutPage({ snapshotId }: { snapshotId: string }): ReactElement {
  const [view] = useQuery('keypad.view', { snapshotId });
  if (view) return <KeypadBrowser view={view} snapshotId={snapshotId} />;
  return (
    <div className="keypad-waiting">
      <ProgressBar label="Cutting the page" />
    </div>
  );
}
