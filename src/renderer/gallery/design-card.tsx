import { Radar } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Design } from '../../core/distance/design';
import { Badge } from '../controls';
import { setPage } from '../projects/workspace';
import { sortFrom, useGallery } from './gallery-state';
import { Palette } from './palette';
import { Thumbnail } from './thumbnail';

const PHONE_SHARE = 0.42;

// Plain buttons, since dozens of cards are made each second while the grid scrolls.
export const DesignCard = memo(function DesignCard({
  design,
  distance,
  width,
}: {
  design: Design;
  distance?: number;
  width: number;
}): ReactElement {
  const { id, title, thumbnail, device, palette, typefaces, snapshotId } = design;
  const isSelected = useGallery(({ selected }) => selected === id);
  return (
    <>
      <button
        className="gallery-card-face"
        aria-pressed={isSelected}
        onClick={() => useGallery.setState({ selected: isSelected ? undefined : id })}
      >
        <span className="gallery-thumbnail" data-device={device}>
          <Thumbnail picture={thumbnail} width={device === 'phone' ? Math.round(PHONE_SHARE * width) : width} />
        </span>
        <span className="gallery-caption">
          <span className="row">
            <strong className="grow truncate">{title}</strong>
            {distance !== undefined && <Badge tone="accent">{distance.toFixed(2)}</Badge>}
          </span>
          <span className="row">
            <span className="grow truncate muted">{typefaces.join(', ')}</span>
            <Palette colors={palette} />
          </span>
        </span>
      </button>
      <span className="row gallery-card-actions">
        <button className="button" onClick={() => sortFrom(design)}>
          <Radar />
          Similar
        </button>
        <button className="button" data-variant="primary" onClick={() => setPage('layout', snapshotId)}>
          Use as layout
        </button>
      </span>
    </>
  );
});
