import { ArrowRight, CircleAlert, FileUp, Hand, History, Link, Monitor, Smartphone, X } from 'lucide-react';
import {
  useImperativeHandle,
  useState,
  type ClipboardEvent,
  type DragEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import type { Device } from '../../core/page/snapshot';
import type { PageSummary } from '../../core/page/summary';
import { api } from '../bridge/api';
import { sourcesIn, sourcesInText } from '../bridge/dropped-sources';
import { useQuery } from '../bridge/use-query';
import { Badge, Button, IconButton, Menu, MenuItem, ProgressBar, Segmented, TextField } from '../controls';
import './page-slot.css';
import { useCapture, type Capture } from './use-capture';

const DEVICES = [
  { value: 'desktop', label: 'Capture as a desktop', icon: Monitor },
  { value: 'phone', label: 'Capture as a phone', icon: Smartphone },
] as const;

export interface PageSlotHandle {
  capture: (source: string) => void;
}

interface PageSlotProps {
  label: string;
  hint?: string;
  page?: PageSummary;
  onPage: (page: PageSummary) => unknown;
  onClear?: () => void;
  /** Asked first about what was dropped, pasted or typed. True means that it has dealt with it. */
  intercept?: (sources: string[]) => boolean;
  /** More ways to choose a page. */
  children?: ReactNode;
  ref?: Ref<PageSlotHandle>;
}

/** Takes a page in any way that people give one, and captures it. */
export function PageSlot({
  label,
  hint,
  page,
  onPage,
  onClear,
  intercept,
  children,
  ref,
}: PageSlotProps): ReactElement {
  const [address, setAddress] = useState('');
  const [device, setDevice] = useState<Device>('desktop');
  const [isDraggedOver, setIsDraggedOver] = useState(false);
  const capture = useCapture(onPage);

  function captureSource(source: string, byHand = false): void {
    setAddress(source);
    void capture.start({ source, device, byHand });
  }
  function take(sources: string[]): void {
    if (sources[0] && !intercept?.(sources)) captureSource(sources[0]);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setIsDraggedOver(false);
    take(sourcesIn(event.dataTransfer));
  }
  function paste(event: ClipboardEvent): void {
    // Pasting into a half-typed address only edits it.
    if (address && !event.clipboardData.files.length) return;
    event.preventDefault();
    take(sourcesIn(event.clipboardData));
  }
  useImperativeHandle(ref, () => ({ capture: captureSource }));

  return (
    <section
      className="card page-slot"
      aria-label={label}
      data-dragged-over={isDraggedOver || undefined}
      onDragOver={() => setIsDraggedOver(true)}
      onDragLeave={() => setIsDraggedOver(false)}
      onDrop={drop}
      onPaste={paste}
    >
      <div className="row">
        <h2>{label}</h2>
        <p className="grow muted truncate">{hint}</p>
        <Segmented label={`${label} device`} value={device} options={DEVICES} onChange={setDevice} />
      </div>
      {capture.attempt ? (
        <Attempt {...capture} attempt={capture.attempt} />
      ) : page ? (
        <Chosen page={page} onClear={onClear} />
      ) : (
        <div className="page-slot-well" data-empty>
          <FileUp className="page-slot-icon" />
          <p>Drop a link or a saved page here</p>
          <div className="row">
            <Button onPress={() => api('pages.browse', {}).then((path) => take(path ? [path] : []))}>Browse…</Button>
            <RecentPages onPage={onPage} />
            {children}
          </div>
        </div>
      )}
      <form
        className="row page-slot-address"
        onSubmit={(event) => {
          event.preventDefault();
          take(sourcesInText(address));
        }}
      >
        <TextField
          label={`${label} address`}
          placeholder="Or paste an address"
          icon={Link}
          value={address}
          onChange={setAddress}
        />
        <IconButton
          icon={Hand}
          label="Capture by hand, for pages behind a login"
          isDisabled={!address.trim()}
          onPress={() => captureSource(address, true)}
        />
        <IconButton icon={ArrowRight} label="Capture" type="submit" isDisabled={!address.trim()} />
      </form>
    </section>
  );
}

function RecentPages({ onPage }: Pick<PageSlotProps, 'onPage'>): ReactNode {
  const [pages] = useQuery('pages.recent', {});
  if (!pages?.length) return null;
  return (
    <Menu trigger={<Button icon={History}>Recent</Button>}>
      {pages.map((page) => (
        <MenuItem
          key={page.id}
          icon={page.device === 'phone' ? Smartphone : Monitor}
          label={page.title}
          detail={page.source}
          onAction={() => onPage(page)}
        />
      ))}
    </Menu>
  );
}

function Chosen({ page, onClear }: { page: PageSummary; onClear?: () => void }): ReactElement {
  return (
    <figure className="page-slot-chosen">
      <img src={page.tiles[0]?.picture} alt="" data-device={page.device} />
      <figcaption className="row">
        <span className="grow truncate">{page.title}</span>
        {page.device === 'phone' && <Badge>Phone</Badge>}
        {onClear && <IconButton icon={X} label="Choose another page" onPress={onClear} />}
      </figcaption>
    </figure>
  );
}

function Attempt({ attempt: { request, progress, failure }, start, reset }: Required<Capture>): ReactElement {
  if (!failure) {
    return (
      <div className="page-slot-well">
        <p className="truncate">{request.source}</p>
        <ProgressBar label="Capturing" fraction={progress?.fraction} />
        <p className="muted">{progress?.message ?? 'Opening the page'}</p>
        <Button onPress={reset}>Cancel</Button>
      </div>
    );
  }
  return (
    <div className="page-slot-well" role="alert">
      <CircleAlert className="page-slot-icon" data-failed />
      <p className="page-slot-failure">{failure.message}</p>
      <div className="row">
        {failure.actions.includes('retry') && <Button onPress={() => start(request)}>Try again</Button>}
        {failure.actions.includes('capture-by-hand') && (
          <Button onPress={() => start({ ...request, byHand: true })}>Capture by hand</Button>
        )}
        <Button onPress={reset}>Choose another page</Button>
      </div>
    </div>
  );
}
