import { TimelineLineChartIcon } from '@blueprintjs/icons';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import type { Line } from '#renderer/components/line-chart-props.ts';
import type { LineChartProps } from '#renderer/components/line-chart-props.ts';
import { LineChart } from '#renderer/components/line-chart.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import type { ArtistYear } from '#shared/contract/catalogue.ts';
import { majorUnits } from '#shared/contract/wire.ts';

/** An artist's auction results: a chart for each figure that the operator has supplied. */
export function Statistics({ years }: { years: readonly ArtistYear[] }): ReactNode {
  const { t } = useTranslation('artists');
  const charts = useMemo(() => {
    const line = (label: string, read: (year: ArtistYear) => number | null): Line => ({
      id: label,
      label,
      points: years.flatMap((row) => {
        const value = read(row);
        return value === null ? [] : [{ time: `${row.year}-01-01`, value }];
      }),
    });
    const amounts = (
      key: 'price_per_cm2' | 'record_price' | 'turnover',
    ): LineChartProps & { title: string } => {
      // Without a rate, years may come in different currencies, which one axis cannot show.
      const currency = years.findLast((row) => row[key])?.[key]?.currency ?? null;
      const title = t(`charts.${key}`);
      const read = ({ [key]: amount }: ArtistYear): number | null =>
        amount?.currency === currency ? majorUnits(amount) : null;
      return { title, currency, lines: [line(title, read)], bars: key === 'turnover' };
    };
    const lots = (['sold', 'unsold'] as const).map((key) => line(t(key), (row) => row[`lots_${key}`]));
    return [
      {
        title: t('charts.rating_index'),
        currency: null,
        lines: [line(t('base'), (row) => row.rating_index)],
      },
      amounts('price_per_cm2'),
      amounts('record_price'),
      amounts('turnover'),
      { title: t('charts.lots'), currency: null, lines: lots, bars: true },
    ].filter(({ lines }) => lines.some(({ points }) => points.length > 0));
  }, [years, t]);

  if (charts.length === 0) {
    return (
      <div className="panel">
        <StateMessage icon={<TimelineLineChartIcon />} title={t('noStatistics.title')}>
          {t('noStatistics.body')}
        </StateMessage>
      </div>
    );
  }
  return (
    <div className="artist-charts">
      {charts.map(({ title, ...chart }) => (
        <Panel key={title} title={title}>
          <LineChart {...chart} yearly />
        </Panel>
      ))}
    </div>
  );
}
