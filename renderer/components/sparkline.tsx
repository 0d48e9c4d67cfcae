import type { ReactNode } from 'react';

const WIDTH = 84;
const HEIGHT = 26;
const MARGIN = 3;

/** The shape of a series, without a scale. A lone value is a dot. */
export function Sparkline({ values }: { values: readonly number[] }): ReactNode {
  const low = Math.min(...values);
  const span = Math.max(...values) - low;
  const points = values.map((value, index) => ({
    x: MARGIN + (values.length > 1 ? index / (values.length - 1) : 0.5) * (WIDTH - 2 * MARGIN),
    y: HEIGHT - MARGIN - (span > 0 ? (value - low) / span : 0.5) * (HEIGHT - 2 * MARGIN),
  }));
  const last = points.at(-1);
  return (
    <svg width={WIDTH} height={HEIGHT} display="block" color="var(--accent)" aria-hidden>
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.25}
        strokeLinejoin="round"
      />
      {last && <circle cx={last.x} cy={last.y} r={2} fill="currentColor" />}
    </svg>
  );
}
