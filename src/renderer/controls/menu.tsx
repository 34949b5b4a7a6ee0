import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import './overlays.css';
import { Shortcut } from './shortcut';

interface MenuProps {
  /** A `Button` or an `IconButton`, which also names the menu. */
  trigger: ReactElement;
  children: ReactNode;
}

export function Menu({ trigger, children }: MenuProps): ReactElement {
  return (
    <Aria.MenuTrigger>
      {trigger}
      <Aria.Popover className="popover" placement="bottom end" offset={4}>
        <Aria.Menu className="menu">{children}</Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

interface MenuItemProps {
  label: string;
  detail?: string;
  icon?: LucideIcon;
  shortcut?: string;
  isDisabled?: boolean;
  onAction: () => void;
}

export function MenuItem({ label, detail, icon: Icon, shortcut, ...props }: MenuItemProps): ReactElement {
  return (
    <Aria.MenuItem {...props} className="menu-item" textValue={label}>
      {Icon && <Icon />}
      <span className="grow">
        <span className="truncate">{label}</span> {detail && <span className="muted truncate">{detail}</span>}
      </span>
      {shortcut && <Shortcut keys={shortcut} />}
    </Aria.MenuItem>
  );
}

export function MenuDivider(): ReactElement {
  return <Aria.Separator className="menu-divider" />;
}
