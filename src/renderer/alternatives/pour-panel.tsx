import { Shuffle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DEFAULT_ALTERNATIVES } from '../../core/alternatives/alternative';
import { Button, Segmented, Select } from '../controls';
import { SHELVES, useTagShelves } from '../gallery/shelves';
import '../projects/page-panel.css';
import { PageSlot } from '../projects/page-slot';
import { useCurrentPages } from '../projects/workspace';
import { makeAlternatives, useAlternatives } from './alternatives-state';

const COUNTS = ['3', '6', '12', '24'].map((value) => ({ value, label: value }));

export function PourPanel(): ReactElement {
  const { content: poured, awaited } = useAlternatives();
  const current = useCurrentPages().content;
  const [content, setContent] = useState(current ?? poured);
  const [count, setCount] = useState(String(DEFAULT_ALTERNATIVES));
  const [filter, setFilter] = useState('{}');
  const shelves = [...SHELVES, ...useTagShelves()].map((shelf) => ({
    value: JSON.stringify(shelf.filter),
    label: shelf.filter.tag ? `Tagged ${shelf.label}` : shelf.label,
  }));
  return (
    <div className="side-panel page-panel stack">
      <h1>Alternatives</h1>
      <PageSlot label="Content" page={content} onPage={setContent} onClear={() => setContent(undefined)} />
      <h2>Designs</h2>
      <Select label="Designs" value={filter} options={shelves} onChange={setFilter} />
      <h2>How many</h2>
      <Segmented label="How many" value={count} options={COUNTS} onChange={setCount} />
      <Button
        variant="primary"
        size="large"
        icon={Shuffle}
        isDisabled={!content || awaited > 0}
        onPress={() => content && makeAlternatives(content, Number(count), JSON.parse(filter))}
      >
        Make alternatives
      </Button>
    </div>
  );
}
