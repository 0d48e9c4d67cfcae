import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import type { Line } from '#renderer/components/line-chart-props.ts';
import { LineChart } from '#renderer/components/line-chart.tsx';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';

function byYear(values: readonly { year: number; value: number }[]): Line['points'] {
  return values
    .toSorted((a, b) => a.year - b.year)
    .map(({ year, value }) => ({ time: `${year}-01-01`, value }));
}

/** The work's value and the artist's prices, year by year on one chart. */
export function Evolution({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation('painting');
  const { evolution_list: own, artist_evolution: artist } = painting;
  const lines = useMemo(
    () =>
      [
        {
          id: 'work',
          label: t('workLine'),
          points: byYear(own.map((each) => ({ year: each._id, value: each.totalValue }))),
        },
        { id: 'artist', label: t('artistLine'), points: byYear(artist) },
      ].filter((line) => line.points.length > 0),
    [own, artist, t],
  );
  return (
    <Panel title={t('evolution')}>
      <LineChart lines={lines} currency={painting.painting_price.currency} yearly />
    </Panel>
  );
}
