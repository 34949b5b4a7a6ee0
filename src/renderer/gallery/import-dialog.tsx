import { FileText, FolderOpen, Hash } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Device } from '../../core/page/snapshot';
import { api } from '../bridge/api';
import { sourcesInText } from '../bridge/dropped-sources';
import { Button, DEVICE_OPTIONS, Dialog, Segmented, TextField } from '../controls';
import { importPages } from './gallery-state';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [text, setText] = useState('');
  const [tags, setTags] = useState('');
  const [device, setDevice] = useState<Device>('desktop');
  const sources = sourcesInText(text);

  async function browse(kind: 'files' | 'folder'): Promise<void> {
    const paths = await api('gallery.browse', { kind });
    setText((before) => [before.trim(), ...paths].filter(Boolean).join('\n'));
  }

  function add(): void {
    void importPages(sources, { device, tags: tags.split(',') });
    onClose();
  }

  return (
    <Dialog title="Add pages to the gallery" width={480} onClose={onClose}>
      <p className="muted">
        One on each line: an address, a saved page, a folder of pages or a text file of addresses.
      </p>
      <TextField label="Pages" placeholder="example.com" rows={6} autoFocus value={text} onChange={setText} />
      <div className="row">
        <Button icon={FileText} onPress={() => browse('files')}>
          Choose files
        </Button>
        <Button icon={FolderOpen} onPress={() => browse('folder')}>
          Choose a folder
        </Button>
        <span className="grow" />
        <Segmented label="Capture as" value={device} options={DEVICE_OPTIONS} onChange={setDevice} />
      </div>
      <TextField label="Tags" placeholder="Tags, parted by commas" icon={Hash} value={tags} onChange={setTags} />
      <footer>
        <Button onPress={onClose}>Cancel</Button>
        <Button variant="primary" isDisabled={!sources.length} onPress={add}>
          Add
        </Button>
      </footer>
    </Dialog>
  );
}
