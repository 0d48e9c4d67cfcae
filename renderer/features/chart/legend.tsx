import { Button } from '@blueprintjs/core';
import { SmallCrossIcon } from '@blueprintjs/icons';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Count } from '#renderer/components/figures.tsx';
import { onLiveEvents } from '#renderer/lib/live.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useStore, type Store } from '#renderer/lib/store.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { seriesToken, token } from '#renderer/lib/theme.ts';
import { rebase, valueAt } from '#shared/candles/lines.ts';
import type { Interval } from '#shared/candles/periods.ts';
import { SECOND_MS } from '#shared/time.ts';
import { choose, toggled, useChoices } from './choices.ts';
import type { Plot } from './plot.ts';

/** However fast it trades, a compared line is read again no more often. */
const REFRESH_MS = 5 * SECOND_MS;
/** The palette's colours that neither the price nor an overlay uses. */
const COLOURS = [6, 2, 9, 8, 3];

export function Key({
  colour = '--muted',
  mark,
  children,
}: {
  colour?: string;
  mark?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className="chart-key" data-colour={colour}>
      {mark && (
        <i aria-hidden style={{ color: `var(${colour})` }}>
          {mark}{' '}
        </i>
      )}
      {children}
    </span>
  );
}

interface ComparisonProps {
  readonly plot: Plot;
  readonly id: string;
  readonly of: 'painting' | 'artist';
  readonly rank: number;
  readonly interval: Interval;
  readonly from: number;
  /** Where it is worth 100. */
  readonly baseAt: number;
  readonly pointed: Store<number | null>;
}

/** Draws another painting, or the index of a painting's artist, and is its key in the legend. */
export function Comparison({
  plot,
  id,
  of,
  rank,
  interval,
  from,
  baseAt,
  pointed,
}: ComparisonProps): ReactNode {
  const { t } = useTranslation('chart');
  const language = useLanguage();
  const { compared } = useChoices();
  const asked = { painting_id: id, of, interval, from: new Date(from).toISOString() };
  const { data: answer, isError, refetch } = useApi('candles.closes', asked, { keepPrevious: true });
  const closes = answer?.data;
  const line = useMemo(
    () => rebase(closes?.points.map((point) => ({ t: point.t, value: point.price.cents })) ?? [], baseAt),
    [closes?.points, baseAt],
  );
  const colour = seriesToken(COLOURS[rank] ?? rank);
  const value = valueAt(line, useStore(pointed) ?? Infinity);

  useEffect(() => {
    plot.setLine(`${of} ${id}`, line, { color: token(colour), lineWidth: 2, lastValueVisible: true });
  }, [plot, of, id, line, colour]);
  useEffect(() => () => plot.setLine(`${of} ${id}`, [], {}), [plot, of, id]);

  const movers = closes?.painting_ids;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = onLiveEvents((events) => {
      if (!events.some((event) => event.type === 'trade' && movers?.includes(event.painting_id))) return;
      timer ??= setTimeout(() => {
        timer = undefined;
        void refetch();
      }, REFRESH_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [movers, refetch]);

  if (!closes && !isError) return null;
  const known = closes?.name[language];
  const name = known === undefined ? t('unavailable') : t(`names.${of}`, { name: known });
  return (
    <Key colour={colour} mark="—">
      {name} {value !== undefined && <Count value={Math.round(value * 10) / 10} />}
      <Button
        size="small"
        variant="minimal"
        icon={<SmallCrossIcon />}
        aria-label={t('remove', { name })}
        onClick={() => choose(of === 'artist' ? { artistIndex: false } : { compared: toggled(compared, id) })}
      />
    </Key>
  );
}
