import { create } from 'qrcode';
import { useMemo, type ReactNode } from 'react';

/** The white margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

interface Props {
  readonly text: string;
  readonly label: string;
  readonly className?: string;
}

export function QrCode({ text, label, className }: Props): ReactNode {
  const { size, data } = useMemo(() => create(text).modules, [text]);
  const squares = Array.from(data, (dark, at) =>
    dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg
      className={className}
      role="img"
      aria-label={label}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  );
}
