import './line-chart.css';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Currency } from '#shared/money/money.ts';
import { formatDay, toMoney } from '../lib/format.ts';
import { useLanguage } from '../lib/terminal.ts';
import { seriesToken } from '../lib/theme.ts';
import { Amount, Count } from './figures.tsx';

const Canvas = lazy(async () => ({ default: (await import('./line-chart-canvas.tsx')).LineChartCanvas }));

export interface Line {
  readonly id: string;
  readonly label: string;
  /** Calendar days in ascending order, each once; values in major units. */
  readonly points: readonly { readonly time: string; readonly value: number }[];
}

export interface LineChartProps {
  /** Memoise it: a new array draws the chart again. */
  readonly lines: readonly Line[];
  /** Null for plain numbers. */
  readonly currency: Currency | null;
  /** Draws bars, each line's stacked on those before it. */
  readonly bars?: boolean;
  /** Each point stands for a whole year. */
  readonly yearly?: boolean;
}

/** Lines over time. The legend reads the values under the pointer, or else the latest. */
export function LineChart(props: LineChartProps): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const [day, setDay] = useState<string | null>(null);
  if (props.lines.every((line) => line.points.length === 0))
    return <p className="state muted">{t('chartEmpty')}</p>;
  return (
    <figure className="line-chart">
      <div className="line-chart-plot" aria-hidden>
        <Suspense>
          <Canvas {...props} onPoint={setDay} />
        </Suspense>
        {day && (
          <span className="line-chart-day figure">
            {props.yearly ? day.slice(0, 4) : formatDay(day, language)}
          </span>
        )}
      </div>
      <figcaption>
        {props.lines.map(({ id, label, points }, index) => (
          <span key={id} className="line-chart-key">
            <i style={{ background: `var(${seriesToken(index)})` }} />
            <span className="muted">{label}</span>
            <Reading chart={props} point={points.findLast(({ time }) => !day || time <= day)} />
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Reading({
  chart,
  point,
}: {
  chart: LineChartProps;
  point: Line['points'][number] | undefined;
}): ReactNode {
  if (!point) return <Amount value={null} />;
  if (!chart.currency) return <Count value={point.value} />;
  return <Amount whole={chart.yearly && point.value >= 1000} value={toMoney(point.value, chart.currency)} />;
}
