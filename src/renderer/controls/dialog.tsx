import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { IconButton } from './button';
import './overlays.css';

interface DialogProps {
  title: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Its buttons go in a `<footer>`. */
export function Dialog({ title, width = 400, onClose, children }: DialogProps): ReactElement {
  return (
    <Aria.ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Aria.Modal className="modal" style={{ width }}>
        <Aria.Dialog className="dialog">
          <div className="row">
            <Aria.Heading slot="title" className="grow">
              {title}
            </Aria.Heading>
            <IconButton icon={X} label="Close" onPress={onClose} />
          </div>
          {children}
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}
