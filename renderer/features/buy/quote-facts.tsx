import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count, Surface } from '#renderer/components/figures.tsx';
import { Fact } from '#renderer/components/layout.tsx';
import { formatRate } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import type { Quote } from '#shared/contract/buying.ts';
import { money } from '#shared/money/money.ts';
import { PARTS_PER_CM2 } from '#shared/parts.ts';

/** The lines of a quote or a reservation. `brief` leaves out a fee of nothing and how the price is made up. */
export function QuoteFacts({ quote, brief }: { quote: Quote; brief?: boolean }): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const language = useLanguage();
  const madeUp = useTerminal((state) => state.marketplace?.rate?.made_up);
  return (
    <>
      <Fact label={t('quote.quantity')}>
        {quote.total_part >= PARTS_PER_CM2 && (
          <span className="muted">
            <Surface parts={quote.total_part} /> ={' '}
          </span>
        )}
        {t('common:parts', { count: quote.total_part })}
      </Fact>
      {!brief && (
        <Fact label={t('quote.amount')}>
          <div className="buy-fills">
            {quote.fills.map(({ price, total_part }) => (
              <span key={price.cents}>
                <span className="muted">
                  <Count value={total_part} /> × <Amount value={price} /> ={' '}
                </span>
                <Amount value={money(price.cents * total_part, price.currency)} />
              </span>
            ))}
          </div>
        </Fact>
      )}
      {quote.fills.length > 1 && (
        <Fact label={t('quote.average')}>
          <Amount value={quote.part_price} />
        </Fact>
      )}
      {(!brief || quote.fee.cents > 0) && (
        <Fact label={t('quote.fee')}>
          <Amount value={quote.fee} />
        </Fact>
      )}
      {quote.rate !== null && (
        <Fact label={t('quote.rate')} note={madeUp && t('quote.madeUp')}>
          <span className="figure">{formatRate(quote.rate, language)}</span>
        </Fact>
      )}
      {quote.owner !== null && <Fact label={t('certificate.holder')}>{quote.owner}</Fact>}
      <Fact label={t('quote.total')} strong>
        <Amount value={quote.total_amount} />
      </Fact>
    </>
  );
}
