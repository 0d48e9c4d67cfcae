import { Spinner } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import { formatRate } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import type { Order, SaleQuote } from '#shared/contract/orders.ts';
import { failure } from '#shared/failures/failure.ts';

export function SaleFacts({ quote }: { quote: SaleQuote }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const language = useLanguage();
  const madeUp = useTerminal((state) => state.marketplace?.rate?.made_up);
  return (
    <Facts>
      <Fact label={t('amount')}>
        <span className="muted">
          {t('common:parts', { count: quote.total_part })} × <Amount value={quote.price} /> ={' '}
        </span>
        <Amount value={quote.amount} />
      </Fact>
      <Fact label={t('fee')}>
        <Amount value={quote.fee} />
      </Fact>
      {quote.rate !== null && (
        <Fact label={t('rate')} note={t(madeUp ? 'madeUpRate' : 'rateNote')}>
          <span className="figure">{formatRate(quote.rate, language)}</span>
        </Fact>
      )}
      <Fact label={t('proceeds')} strong>
        <Amount value={quote.proceeds} />
      </Fact>
    </Facts>
  );
}

export function ListingFacts({ listing }: { listing: Order }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  return (
    <Facts>
      <Fact label={t('common:work')}>
        <span className="serif">{listing.painting_title[useLanguage()]}</span>
      </Fact>
      <Fact label={t(listing.side === 'BID' ? 'bidFor' : 'onBook')}>
        {t('common:parts', { count: listing.open_part })} × <Amount value={listing.price} />
      </Fact>
      {listing.filled_part > 0 && (
        <Fact label={t(listing.side === 'BID' ? 'columns.bought' : 'columns.filled')}>
          {t('common:parts', { count: listing.filled_part })}
        </Fact>
      )}
      <Fact label={t('columns.reference')}>{listing.reference_id}</Fact>
    </Facts>
  );
}

/** A command is on its way, or its answer was lost and is being looked for. */
export function UnderWay({ unknown }: { unknown: boolean }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const language = useLanguage();
  return (
    <StateMessage
      icon={<Spinner size={16} aria-label={t('common:loading')} />}
      title={t(unknown ? 'checking' : 'sending')}
    >
      {unknown && failure('outcome_unknown').error[language]}
    </StateMessage>
  );
}
