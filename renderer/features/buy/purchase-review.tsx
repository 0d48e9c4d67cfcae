import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Surface } from '#renderer/components/figures.tsx';
import { Fact } from '#renderer/components/layout.tsx';
import type { Quote } from '#shared/contract/buying.ts';
import { formatMoney } from '#shared/money/format.ts';
import { PARTS_PER_CM2 } from '#shared/parts.ts';
import type { Language } from '#shared/text.ts';
import { ReviewFacts, WorkFact } from '../review/review-facts.tsx';
import { reviewOfPurchase } from '../review/trade.ts';

export function buyAction({ total_part: count, total_amount }: Quote, language: Language): string {
  return i18next.t('buy:buyFor', { count, total: formatMoney(total_amount, language) });
}

interface Props {
  readonly quote: Quote;
  /** Given in a dialog, which hides the painting and has little room. */
  readonly title?: string | undefined;
  readonly children?: ReactNode;
}

/** The review of a quote or a reservation. */
export function PurchaseReview({ quote, title, children }: Props): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const quantity = (
    <Fact label={t('quote.quantity')}>
      {quote.total_part >= PARTS_PER_CM2 && (
        <span className="muted">
          <Surface parts={quote.total_part} /> ={' '}
        </span>
      )}
      {t('common:parts', { count: quote.total_part })}
    </Fact>
  );
  return (
    <ReviewFacts
      review={reviewOfPurchase(quote)}
      brief={title !== undefined}
      before={title === undefined ? quantity : <WorkFact title={title} />}
    >
      {quote.owner !== null && <Fact label={t('certificate.holder')}>{quote.owner}</Fact>}
      {children}
    </ReviewFacts>
  );
}
