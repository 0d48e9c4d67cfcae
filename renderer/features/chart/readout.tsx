import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Count, Percentage } from '#renderer/components/figures.tsx';
import { useStore, type Store } from '#renderer/lib/store.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { CandleFeed } from '#shared/candles/feed.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, percentChange, type Currency } from '#shared/money/money.ts';
import { formatPeriod } from './look.ts';

interface ReadoutProps {
  readonly feed: CandleFeed;
  readonly currency: Currency;
  readonly traded: Store<{ readonly from: number }>;
  readonly pointed: Store<number | null>;
}

/** The candle under the pointer, or else the last. Its prices are the market's, so privacy does not mask them. */
export function Readout({ feed, currency, traded, pointed }: ReadoutProps): ReactNode {
  const { t } = useTranslation('chart');
  const language = useLanguage();
  useStore(traded);
  const instant = useStore(pointed) ?? Infinity;
  const index = Math.max(
    0,
    feed.candles.findLastIndex((candle) => candle.t <= instant),
  );
  const candle = feed.candles[index];
  const label = (name: 'open' | 'high' | 'low' | 'close' | 'parts'): ReactNode => (
    <abbr className="muted" title={t(`readout.${name}`)}>
      {t(`shortReadout.${name}`)}
    </abbr>
  );
  return (
    <p className="chart-readout" data-testid="chart-readout">
      {candle && (
        <>
          <span>{formatPeriod(candle.t, feed.interval, language)} </span>
          {(['open', 'high', 'low', 'close'] as const).map((name) => (
            <span key={name} className="figure">
              {label(name)} {formatMoney(money(candle[name], currency), language)}{' '}
            </span>
          ))}
          <Percentage value={percentChange(feed.candles[index - 1]?.close ?? candle.open, candle.close)} />{' '}
          <span>
            {label('parts')} <Count value={candle.parts} />
          </span>
        </>
      )}
    </p>
  );
}
