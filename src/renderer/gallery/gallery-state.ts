import { create } from 'zustand';
import { DEFAULT_LOOK_SHARE } from '../../core/distance/descriptor';
import type { Design, DesignFilter, ImportOutcome } from '../../core/distance/design';
import type { RankOptions } from '../../core/distance/rank';
import type { JobOptions } from '../../core/job';
import type { Device } from '../../core/page/snapshot';
import { counted } from '../../core/words';
import { api } from '../bridge/api';
import { runJob } from '../shell/jobs';
import { toast } from '../shell/toasts';

interface GalleryState extends Pick<RankOptions, 'lookShare' | 'order'> {
  /** What the sidebar has chosen. */
  shelf: Omit<DesignFilter, 'search'>;
  search: string;
  /** The page that distances are measured from. */
  from?: { snapshotId: string; title: string };
  selected?: number;
  /** Counts changes to the gallery, so that whatever shows it asks again. */
  revision: number;
  isInstalling: boolean;
}

interface ImportOptions {
  device?: Device;
  tags?: string[];
}

export const useGallery = create<GalleryState>(() => ({
  shelf: {},
  search: '',
  lookShare: DEFAULT_LOOK_SHARE,
  order: 'nearest',
  revision: 0,
  isInstalling: false,
}));

export function galleryChanged(): void {
  useGallery.setState(({ revision }) => ({ revision: revision + 1 }));
}

export function sortFrom({ snapshotId, title }: Pick<Design, 'snapshotId' | 'title'>): void {
  useGallery.setState({ from: { snapshotId, title } });
}

export async function installStarters(): Promise<void> {
  if (useGallery.getState().isInstalling) return;
  useGallery.setState({ isInstalling: true });
  await runJob('Setting up the starter designs', (job) => api('gallery.install-starters', {}, showingArrivals(job)));
  useGallery.setState({ isInstalling: false });
}

export async function importPages(sources: string[], options: ImportOptions = {}): Promise<void> {
  await runJob('Adding to the gallery', async (job) => {
    const outcome = await api('gallery.import', { sources, ...options }, showingArrivals(job)).finally(galleryChanged);
    announce(outcome, options);
  });
}

function announce({ added, failed }: ImportOutcome, options: ImportOptions): void {
  if (added.length) toast({ message: `Added ${counted(added.length, 'design')}` });
  if (!failed[0]) return;
  const again = failed.map(({ source }) => source);
  const others = failed.length > 1 ? ` and ${failed.length - 1} more were` : ' was';
  toast({
    message: `${failed[0].source}${others} not added. ${failed[0].message}`,
    tone: 'error',
    actions: [{ label: 'Try again', run: () => importPages(again, options) }],
  });
}

function showingArrivals({ signal, onProgress }: Required<JobOptions>): JobOptions {
  return {
    signal,
    onProgress(progress) {
      onProgress(progress);
      galleryChanged();
    },
  };
}

export async function removeDesign({ id, title }: Design): Promise<void> {
  await api('gallery.remove', { id });
  useGallery.setState({ selected: undefined });
  galleryChanged();
  const undo = (): Promise<void> => api('gallery.restore', { id }).then(galleryChanged);
  toast({ message: `Removed ${title}`, actions: [{ label: 'Undo', run: undo }] });
}
