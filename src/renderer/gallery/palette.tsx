import type { ReactElement } from 'react';
import './palette.css';

export function Palette({ colors }: { colors: string[] }): ReactElement {
  return (
    <span className="palette" role="img" aria-label={`Palette: ${colors.join(', ')}`}>
      {colors.map((color) => (
        <span key={color} style={{ background: color }} />
      ))}
    </span>
  );
}
