import { memo, useDeferredValue, useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { EndedWords } from '#renderer/components/sale-state.tsx';
import { useLiveBook } from '#renderer/lib/live.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import type { Order } from '#shared/contract/orders.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, subtract, type Currency } from '#shared/money/money.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import type { Prefill } from '../ticket/index.ts';
import { depthOf, type DepthLevel } from './depth.ts';
import { moveFocus, PaneNote, PaneWait } from './pane.tsx';

interface Props {
  readonly id: string;
  readonly onChoose: (prefill: Prefill) => void;
}

export function OrderBook({ id, onChoose }: Props): ReactNode {
  const { t } = useTranslation(['workspace', 'common']);
  const { painting, error } = useTradedPainting(id);
  if (!painting) return <PaneWait error={error} />;
  if (hasEnded(painting))
    return (
      <PaneNote>
        <EndedWords painting={painting} />
      </PaneNote>
    );
  if (painting.market === Market.resale) return <Depth id={id} onChoose={onChoose} />;
  if (painting.market === Market.primary) return <PaneNote>{t('fixedPrice')}</PaneNote>;
  return <PaneNote>{t(painting.market === Market.announced ? 'announced' : 'common:newer.sale')}</PaneNote>;
}

function onKeyDown(event: KeyboardEvent): void {
  const levels = (side: string): HTMLElement[] => [
    ...event.currentTarget.querySelectorAll<HTMLElement>(`.book-${side} button`),
  ];
  moveFocus(event, [...levels('asks').toReversed(), ...levels('bids')]);
}

const Depth = memo(function Depth({ id, onChoose }: Props): ReactNode {
  const { t } = useTranslation('workspace');
  const live = useLiveBook(id);
  // Deferred, so that React draws the levels in short slices.
  const data = useDeferredValue(live.data);
  const mine = useApi('order.list', { painting_id: id }).data?.data.orders ?? [];
  if (!data) return <PaneWait error={live.error} />;
  const { asks, bids } = depthOf(data.data);
  const rows = (side: Order['side'], levels: readonly DepthLevel[]): ReactNode =>
    levels.map(({ price, ...level }, index) => (
      <Level
        key={price.cents}
        {...level}
        cents={price.cents}
        currency={price.currency}
        side={side}
        best={index === 0}
        mine={mine.some(
          (order) => order.side === side && order.open_part > 0 && order.price.cents === price.cents,
        )}
        onChoose={onChoose}
      />
    ));
  return (
    <div className="book" role="presentation" onKeyDown={onKeyDown}>
      <div className="ladder-row ladder-head" aria-hidden>
        <span>{t('price')}</span>
        <span>{t('parts')}</span>
        <span>{t('total')}</span>
      </div>
      <div className="book-asks">
        {asks.length > 0 ? rows('ASK', asks) : <PaneNote>{t('noAsks')}</PaneNote>}
      </div>
      <p className="book-spread">
        <span className="muted">{t('spread')}</span>{' '}
        <Amount value={asks[0] && bids[0] ? subtract(asks[0].price, bids[0].price) : null} />
      </p>
      <div className="book-bids">
        {bids.length > 0 ? rows('BID', bids) : <PaneNote>{t('noBids')}</PaneNote>}
      </div>
    </div>
  );
});

/** No objects, so that a level which a new book leaves unchanged does not render. */
interface LevelProps extends Omit<DepthLevel, 'price'>, Pick<Props, 'onChoose'> {
  readonly cents: number;
  readonly currency: Currency;
  readonly side: Order['side'];
  readonly best: boolean;
  readonly mine: boolean;
}

const Level = memo(function Level({ side, total_part, mine, onChoose, ...level }: LevelProps): ReactNode {
  const { t } = useTranslation(['workspace', 'common']);
  const language = useLanguage();
  const { cents, currency } = level;
  const price = useMemo(() => money(cents, currency), [cents, currency]);
  // One order changes the total of every level behind it, but none of their names.
  const name = useMemo(() => {
    const terms = { price: formatMoney(price, language), parts: t('common:parts', { count: total_part }) };
    return t(side === 'ASK' ? 'buyAt' : 'sellAt', terms);
  }, [t, language, side, price, total_part]);
  return (
    <button
      type="button"
      className="ladder-row book-level"
      aria-label={name}
      title={mine ? t('mine') : undefined}
      data-mine={mine}
      tabIndex={level.best ? 0 : -1}
      onClick={() => onChoose({ side: side === 'ASK' ? 'BID' : 'ASK', price })}
    >
      <i style={{ scale: `${level.percent}% 1` }} />
      <Amount value={price} />
      <Count value={total_part} />
      <Count value={level.cumulative} />
    </button>
  );
});
