import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count, Share } from '#renderer/components/figures.tsx';
import { Fact } from '#renderer/components/layout.tsx';
import { LineChart } from '#renderer/components/line-chart.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { formatDay } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useStore } from '#renderer/lib/store.ts';
import { marketNow, useLanguage } from '#renderer/lib/terminal.ts';
import { byCandle } from '#shared/candles/marks.ts';
import { soldByDay } from '#shared/candles/sale-progress.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { utcDay } from '#shared/time.ts';
import { NoticeKey } from './notice-marks.tsx';
import { NOTICE_TOKEN } from './plot.ts';
import { useFeed, type FeedSource } from './use-feed.ts';

const RECENT_DAYS = 7;

/** A primary sale has one price, so what is charted is how fast it sells. */
export function SaleProgress({ painting }: { painting: Painting }): ReactNode {
  const query = useApi('candles.list', { painting_id: painting.id, interval: 'day' });
  return (
    <div className="price-chart sale-progress">
      <QueryBoundary query={query}>
        {({ data }) => <Progress painting={painting} newest={data} refetch={query.refetch} />}
      </QueryBoundary>
    </div>
  );
}

function Progress({
  painting,
  ...source
}: Omit<FeedSource, 'paintingId'> & { painting: Painting }): ReactNode {
  const { t } = useTranslation('chart');
  const language = useLanguage();
  const { sold_out_part: sold, total_part: total } = painting;
  const { feed, revision, traded } = useFeed({ ...source, paintingId: painting.id });
  const lastTrades = useStore(traded);
  const points = useMemo(
    () =>
      soldByDay(feed.candles, sold, marketNow()).map((point) => ({
        time: utcDay(point.t),
        value: point.value,
      })),
    // oxlint-disable-next-line react/exhaustive-deps -- the feed changes in place, and these two say when
    [feed, revision, lastTrades, sold],
  );
  const notices = useApi('notices.ofPainting', { painting_id: painting.id }).data?.data.notices;
  const marks = useMemo(() => {
    const candles = points.map(({ time }) => ({ t: Date.parse(time) }));
    const marked = byCandle(notices ?? [], { candles, interval: 'day', more: false });
    return { days: [...marked.keys()].map(utcDay).toSorted(), colour: NOTICE_TOKEN };
  }, [notices, points]);
  const lines = useMemo(
    () => [
      { id: 'sold', label: t('sale.partsSold'), points, marks },
      { id: 'all', label: t('sale.allParts'), points: points.map(({ time }) => ({ time, value: total })) },
    ],
    [t, points, marks, total],
  );
  const before = points.at(-1 - RECENT_DAYS) ?? points[0];
  const valuation = source.newest.valuations.at(-1);
  return (
    <>
      <dl>
        <Fact label={t('sale.sold')}>
          <Share value={(100 * sold) / total} />
        </Fact>
        <Fact label={t('sale.left')}>
          <Count value={painting.available_part} />
        </Fact>
        <Fact label={t('sale.recent', { days: RECENT_DAYS })}>
          <Count value={sold - (before?.value ?? 0)} />
        </Fact>
        {valuation && (
          <Fact label={t('sale.valuation')} note={formatDay(valuation.date, language)}>
            <Amount value={valuation.price} />
          </Fact>
        )}
      </dl>
      <LineChart lines={lines} currency={null} />
      {notices && <NoticeKey notices={notices} />}
    </>
  );
}
