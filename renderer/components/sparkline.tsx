import type { ReactNode } from 'react';

const WIDTH = 84;
const HEIGHT = 26;
const MARGIN = 3;
/** The height stands for at least this share of the value, so that a drift does not look like a rally. */
const LEAST_SPAN = 0.15;

/** The shape of a series, without a scale. A lone value is a dot. */
export function Sparkline({ values }: { values: readonly number[] }): ReactNode {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(most - least, most * LEAST_SPAN);
  const low = (least + most - span) / 2;
  const points = values.map((value, index) => ({
    x: MARGIN + (values.length > 1 ? index / (values.length - 1) : 0.5) * (WIDTH - 2 * MARGIN),
    y: HEIGHT - MARGIN - (span > 0 ? (value - low) / span : 0.5) * (HEIGHT - 2 * MARGIN),
  }));
  const [first, last] = [points[0], points.at(-1)];
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <svg width={WIDTH} height={HEIGHT} display="block" color="var(--accent)" aria-hidden>
      {first && last && (
        <polygon
          points={`${first.x},${HEIGHT} ${line} ${last.x},${HEIGHT}`}
          fill="currentColor"
          opacity={0.12}
        />
      )}
      <polyline points={line} fill="none" stroke="currentColor" strokeWidth={1.25} strokeLinejoin="round" />
      {last && <circle cx={last.x} cy={last.y} r={2} fill="currentColor" />}
    </svg>
  );
}
