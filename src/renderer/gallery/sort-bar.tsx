import { ArrowUpDown, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Menu, MenuItem, Segmented, Slider, TextField } from '../controls';
import { useQuery } from '../bridge/use-query';
import { useCurrentPages } from '../projects/workspace';
import { sortFrom, useGallery } from './gallery-state';

const ORDERS = [
  { value: 'nearest', label: 'Nearest' },
  { value: 'farthest', label: 'Farthest' },
] as const;

export function SortBar({ count }: { count?: number }): ReactElement {
  const { search, from, order, lookShare } = useGallery();
  const { content, layout } = useCurrentPages();
  const [recent = []] = useQuery('pages.recent', {});
  const pages = new Map([content, layout, ...recent].flatMap((page) => (page ? [[page.id, page]] : [])));
  const roleOf = (id: string): string =>
    id === content?.id ? 'your content' : id === layout?.id ? 'your layout' : 'a recent page';
  return (
    <div className="row gallery-bar">
      <TextField
        label="Search the gallery"
        placeholder="Search"
        icon={Search}
        value={search}
        onChange={(text) => useGallery.setState({ search: text })}
      />
      <span className="muted grow truncate" role="status">
        {count !== undefined && `${count.toLocaleString('en')} ${count === 1 ? 'design' : 'designs'}`}
      </span>
      {from && (
        <>
          <div className="row gallery-balance">
            <span className="muted">Layout</span>
            <Slider
              label="Weigh layout against look"
              maxValue={1}
              step={0.05}
              defaultValue={lookShare}
              onChangeEnd={(share) => useGallery.setState({ lookShare: share })}
            />
            <span className="muted">Look</span>
          </div>
          <Segmented
            label="Order"
            value={order}
            options={ORDERS}
            onChange={(next) => useGallery.setState({ order: next })}
          />
        </>
      )}
      <Menu
        trigger={
          <Button icon={ArrowUpDown}>
            <span className="truncate gallery-sort-name">{from ? `Distance from ${from.title}` : 'Newest first'}</span>
          </Button>
        }
      >
        <MenuItem label="Newest first" onAction={() => useGallery.setState({ from: undefined })} />
        {[...pages.values()].map(({ id, title, source }) => (
          <MenuItem
            key={id}
            label={title || source}
            detail={`Distance from ${roleOf(id)}`}
            onAction={() => sortFrom({ snapshotId: id, title: title || source })}
          />
        ))}
      </Menu>
    </div>
  );
}
