import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import './overlays.css';
import { Shortcut } from './shortcut';

interface TooltipProps {
  label: string;
  shortcut?: string;
  children: ReactElement;
}

export function Tooltip({ label, shortcut, children }: TooltipProps): ReactElement {
  return (
    <Aria.TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Aria.Tooltip className="tooltip" placement="bottom" offset={6}>
        {label}
        {shortcut && <Shortcut keys={shortcut} />}
      </Aria.Tooltip>
    </Aria.TooltipTrigger>
  );
}
