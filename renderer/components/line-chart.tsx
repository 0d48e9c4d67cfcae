import './line-chart.css';
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay, toMoney } from '../lib/format.ts';
import { useLanguage } from '../lib/terminal.ts';
import { PALETTE_SIZE, seriesToken } from '../lib/theme.ts';
import { Amount, Count } from './figures.tsx';
import type { Line, LineChartProps } from './line-chart-props.ts';

const Canvas = lazy(async () => ({ default: (await import('./line-chart-canvas.tsx')).LineChartCanvas }));

/** Holds a chart's room while its lines are read. */
export function LineChartPlace(): ReactNode {
  return (
    <figure className="line-chart" aria-hidden>
      <div className="line-chart-plot" />
      <figcaption>&nbsp;</figcaption>
    </figure>
  );
}

/** Lines over time. The legend reads the values under the pointer, or else the latest. */
export function LineChart(props: LineChartProps): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const [day, setDay] = useState<string | null>(null);
  const [hidden, setHidden] = useState<readonly string[]>([]);
  // A hidden line keeps its place, and so the others keep their colours.
  const drawn = useMemo(
    () => props.lines.map((line) => (hidden.includes(line.id) ? { ...line, points: [] } : line)),
    [props.lines, hidden],
  );
  const toggle = (id: string): object => ({
    type: 'button',
    'aria-pressed': !hidden.includes(id),
    onClick: () => setHidden(hidden.includes(id) ? hidden.filter((each) => each !== id) : [...hidden, id]),
  });
  const Key = props.toggles ? 'button' : 'span';
  if (props.lines.every((line) => line.points.length === 0))
    return <p className="state muted">{t('chartEmpty')}</p>;
  return (
    <figure className="line-chart">
      <div className="line-chart-plot" aria-hidden>
        <Suspense>
          <Canvas {...props} lines={drawn} onPoint={setDay} />
        </Suspense>
        {day && (
          <span className="line-chart-day figure">
            {props.yearly ? day.slice(0, 4) : formatDay(day, language)}
          </span>
        )}
      </div>
      <figcaption>
        {props.lines.map(({ id, label, points }, index) => (
          <Key key={id} className="line-chart-key" {...(props.toggles && toggle(id))}>
            <i data-dashed={index >= PALETTE_SIZE} style={{ background: `var(${seriesToken(index)})` }} />
            <span className="muted">{label}</span>
            <Reading chart={props} point={points.findLast(({ time }) => !day || time <= day)} />
          </Key>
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
  if (!chart.currency) return <Count own={chart.own} value={point.value} />;
  return (
    <Amount
      own={chart.own}
      whole={chart.yearly && point.value >= 1000}
      value={toMoney(point.value, chart.currency)}
    />
  );
}
