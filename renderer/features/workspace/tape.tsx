import { memo, useDeferredValue, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { formatDate, formatTime } from '#renderer/lib/format.ts';
import { useLiveTrades } from '#renderer/lib/live.ts';
import { marketNow, useLanguage } from '#renderer/lib/terminal.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { PaneNote, PaneWait } from './pane.tsx';

const ROWS = 40;

export function Tape({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('workspace');
  const language = useLanguage();
  const live = useLiveTrades(id);
  // Deferred, so that React draws the rows in short slices.
  const data = useDeferredValue(live.data);
  if (!data) return <PaneWait error={live.error} />;
  const { trades } = data.data;
  if (trades.length === 0) return <PaneNote>{t('noTrades')}</PaneNote>;
  const today = formatDate(marketNow(), language);
  const words = { up: t('up'), down: t('down') };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div className="tape" role="table" aria-label={t('trades')} tabIndex={0}>
      <div className="ladder-row ladder-head" role="row">
        <span role="columnheader">{t('time')}</span>
        <span role="columnheader">{t('price')}</span>
        <span role="columnheader">{t('parts')}</span>
      </div>
      {/* Keyed by place: on a busy market, changing a row's text costs far less than making a new row. */}
      {trades.slice(0, ROWS).map(({ t: instant, price, parts }, index) => (
        <Print
          key={index}
          instant={instant}
          today={today}
          {...words}
          cents={price.cents}
          currency={price.currency}
          parts={parts}
          move={Math.sign(price.cents - (trades[index + 1]?.price ?? price).cents)}
        />
      ))}
    </div>
  );
}

interface PrintProps {
  readonly instant: number;
  readonly today: string;
  readonly cents: number;
  readonly currency: Currency;
  readonly parts: number;
  /** The sign of the change from the trade before. */
  readonly move: number;
  readonly up: string;
  readonly down: string;
}

const Print = memo(function Print({
  instant,
  today,
  cents,
  currency,
  parts,
  move,
  up,
  down,
}: PrintProps): ReactNode {
  const language = useLanguage();
  const day = formatDate(instant, language);
  const thisYear = /\s\d+$/.exec(today)?.[0] ?? '';
  return (
    <div className="ladder-row" role="row">
      <span role="cell" className="figure muted">
        {day === today ? formatTime(instant, language) : day.replace(thisYear, '')}
      </span>
      <span role="cell" className={['loss', undefined, 'gain'][move + 1]}>
        {move !== 0 && (
          <span className="tape-move" role="img" aria-label={move > 0 ? up : down}>
            {move > 0 ? '▲' : '▼'}
          </span>
        )}
        <Amount value={money(cents, currency)} />
      </span>
      <span role="cell">
        <Count value={parts} />
      </span>
    </div>
  );
});
