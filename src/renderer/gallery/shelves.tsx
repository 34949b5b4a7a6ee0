import { Hash, LayoutGrid, type LucideIcon, Smartphone, Sparkles, UserRound } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import type { DesignFilter } from '../../core/distance/design';
import { api } from '../bridge/api';
import { Button } from '../controls';
import { galleryChanged, useGallery } from './gallery-state';
import { useGalleryQuery } from './use-gallery-query';

interface Shelf {
  label: string;
  icon: LucideIcon;
  filter: DesignFilter;
  count?: number;
}

export const SHELVES: readonly Shelf[] = [
  { label: 'All designs', icon: LayoutGrid, filter: {} },
  { label: 'Added by you', icon: UserRound, filter: { origin: 'added' } },
  { label: 'Starters', icon: Sparkles, filter: { origin: 'starter' } },
  { label: 'For phones', icon: Smartphone, filter: { device: 'phone' } },
];

export function useTagShelves(): Shelf[] {
  const tags = useGalleryQuery('gallery.tags', {}) ?? [];
  return tags.map(({ tag, count }) => ({ label: tag, icon: Hash, filter: { tag }, count }));
}

export const Shelves = memo(function Shelves(): ReactElement {
  const shelf = useGallery((state) => state.shelf);
  const tagShelves = useTagShelves();
  const button = ({ label, icon: Icon, filter, count }: Shelf): ReactElement => (
    <Aria.Button
      key={label}
      className="button gallery-shelf"
      aria-pressed={JSON.stringify(filter) === JSON.stringify(shelf)}
      onPress={() => useGallery.setState({ shelf: filter })}
    >
      <Icon />
      <span className="grow truncate">{label}</span>
      <span className="muted">{count}</span>
    </Aria.Button>
  );
  return (
    <nav className="side-panel gallery-shelves" aria-label="Shelves">
      <h1>Gallery</h1>
      {SHELVES.map(button)}
      {shelf.origin === 'starter' && (
        <Button onPress={() => api('gallery.restore-starters', {}).then(galleryChanged)}>
          Restore removed starters
        </Button>
      )}
      {tagShelves.length > 0 && <h2 className="muted">Tags</h2>}
      {tagShelves.map(button)}
    </nav>
  );
});
