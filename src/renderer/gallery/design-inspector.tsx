import { Radar, Trash2, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import type { Design } from '../../core/distance/design';
import { api } from '../bridge/api';
import { useQuery } from '../bridge/use-query';
import { Button, IconButton, TextField } from '../controls';
import { setPage } from '../projects/workspace';
import { galleryChanged, removeDesign, sortFrom, useGallery } from './gallery-state';
import { useGalleryQuery } from './use-gallery-query';

export function DesignInspector({ id }: { id: number }): ReactNode {
  const design = useGalleryQuery('gallery.designs', { ids: [id] })?.[0];
  if (!design) return null;
  const { title, source, starter, palette, typefaces, snapshotId } = design;
  return (
    <aside className="side-panel gallery-inspector" aria-label="Design">
      <section className="stack">
        <div className="row">
          <div className="grow">
            <h2 className="truncate">{title}</h2>
            <p className="muted truncate">{starter ? 'Starter design, free to use' : source}</p>
          </div>
          <IconButton icon={Trash2} label="Remove from the gallery" onPress={() => removeDesign(design)} />
          <IconButton icon={X} label="Close" onPress={() => useGallery.setState({ selected: undefined })} />
        </div>
        <WholePage key={snapshotId} snapshotId={snapshotId} />
        <Button variant="primary" onPress={() => setPage('layout', snapshotId)}>
          Use as layout
        </Button>
        <Button icon={Radar} onPress={() => sortFrom(design)}>
          Sort by distance from this
        </Button>
      </section>
      <section className="stack">
        <h3>Palette</h3>
        <ul className="gallery-colors">
          {palette.map((color) => (
            <li key={color} className="row">
              <span style={{ background: color }} />
              {color.toUpperCase()}
            </li>
          ))}
        </ul>
      </section>
      <section className="stack">
        <h3>Typefaces</h3>
        {[typefaces[0], typefaces.at(-1)].map((typeface, index) => (
          <p key={index} className="row">
            <span className="grow muted">{index ? 'Text' : 'Headings'}</span>
            <span className="truncate">{typeface}</span>
          </p>
        ))}
      </section>
      <Tags key={design.id} design={design} />
    </aside>
  );
}

function WholePage({ snapshotId }: Pick<Design, 'snapshotId'>): ReactElement {
  const [snapshot] = useQuery('pages.get', { id: snapshotId });
  return (
    <div className="gallery-whole-page" role="img" aria-label="The whole page" tabIndex={0}>
      {snapshot?.tiles.map(({ y, picture }) => (
        <img key={y} src={picture} alt="" loading="lazy" draggable={false} />
      ))}
    </div>
  );
}

function Tags({ design: { id, tags } }: { design: Design }): ReactElement {
  const [typed, setTyped] = useState('');
  const save = (next: string[]): Promise<void> => api('gallery.tag', { id, tags: next }).then(galleryChanged);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setTyped('');
        void save([...tags, ...typed.split(',')]);
      }}
    >
      <h3>Tags</h3>
      <div className="row gallery-tags">
        {tags.map((tag) => (
          <Aria.Button
            key={tag}
            className="button"
            aria-label={`Remove the tag ${tag}`}
            onPress={() => save(tags.filter((other) => other !== tag))}
          >
            <span className="truncate">{tag}</span>
            <X />
          </Aria.Button>
        ))}
      </div>
      <TextField label="Add a tag" placeholder="Add a tag" value={typed} onChange={setTyped} />
    </form>
  );
}
