import { LayoutGrid, Plus, SearchX } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useEvent } from '../bridge/api';
import { sourcesIn } from '../bridge/dropped-sources';
import { Button, EmptyState } from '../controls';
import { isTyping } from '../shell/commands';
import { Toolbar } from '../shell/toolbar';
import { DesignGrid } from './design-grid';
import { DesignInspector } from './design-inspector';
import { galleryChanged, importPages, installStarters, useGallery } from './gallery-state';
import './gallery.css';
import { ImportDialog } from './import-dialog';
import { Shelves } from './shelves';
import { SortBar } from './sort-bar';
import { useGalleryQuery } from './use-gallery-query';

function importFrom(transfer: DataTransfer | null): void {
  const sources = transfer ? sourcesIn(transfer) : [];
  if (sources.length) void importPages(sources);
}

export default function GalleryScreen(): ReactElement {
  const { shelf, search, from, lookShare, order, selected, isInstalling } = useGallery();
  const [isImporting, setIsImporting] = useState(false);
  const filter = { ...shelf, search };
  const sort = from && { snapshotId: from.snapshotId, lookShare, order };
  const listing = useGalleryQuery('gallery.list', { filter, sort });
  useEvent('library.changed', galleryChanged);
  useEffect(() => {
    void installStarters();
    const paste = (event: ClipboardEvent): unknown =>
      isTyping(document.activeElement) || importFrom(event.clipboardData);
    window.addEventListener('paste', paste);
    return () => window.removeEventListener('paste', paste);
  }, []);

  const add = (
    <Button variant="primary" icon={Plus} onPress={() => setIsImporting(true)}>
      Add pages
    </Button>
  );
  const empty = search ? (
    <EmptyState
      icon={SearchX}
      title="Nothing matches"
      description="Search looks in titles, addresses, tags and typefaces."
    />
  ) : (
    <EmptyState
      icon={LayoutGrid}
      title="No designs here yet"
      description="Drop or paste links, saved pages or a whole folder."
    />
  );
  return (
    <div className="gallery" onDrop={({ dataTransfer }) => importFrom(dataTransfer)}>
      <Toolbar>{add}</Toolbar>
      <Shelves />
      <div className="gallery-body">
        <SortBar count={listing?.ids.length} />
        {listing?.ids.length ? (
          <DesignGrid listing={listing} listKey={JSON.stringify([filter, sort])} />
        ) : (
          listing && !isInstalling && empty
        )}
      </div>
      {selected !== undefined && <DesignInspector id={selected} />}
      {isImporting && <ImportDialog onClose={() => setIsImporting(false)} />}
    </div>
  );
}
