import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import './button.css';
import { Tooltip } from './tooltip';

interface ButtonProps extends Omit<Aria.ButtonProps, 'children' | 'className'> {
  variant?: 'primary' | 'secondary' | 'quiet';
  size?: 'large';
  icon?: LucideIcon;
  children: ReactNode;
}

export function Button({ variant = 'secondary', size, icon: Icon, children, ...props }: ButtonProps): ReactElement {
  return (
    <Aria.Button {...props} className="button" data-variant={variant} data-size={size}>
      {Icon && <Icon />}
      {children}
    </Aria.Button>
  );
}

interface IconButtonProps extends Omit<Aria.ButtonProps, 'children' | 'className'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
  shortcut?: string;
  /** Makes it a toggle. */
  isOn?: boolean;
}

export function IconButton({ icon: Icon, label, shortcut, isOn, ...props }: IconButtonProps): ReactElement {
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <Aria.Button
        {...props}
        className="button icon-button"
        data-variant="quiet"
        aria-label={label}
        aria-pressed={isOn}
      >
        <Icon />
      </Aria.Button>
    </Tooltip>
  );
}
