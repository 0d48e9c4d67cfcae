import './ticket.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useLivePainting } from '#renderer/lib/live.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useAccountCurrency } from '#renderer/lib/terminal.ts';
import { withEvent } from '#renderer/lib/use-painting.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import { BeforeResale } from './obstacles.tsx';
import type { Prefill } from './terms.ts';
import { TicketForm } from './ticket-form.tsx';

interface Props {
  readonly paintingId: string;
  /** Each new object fills the ticket and gives it the focus. */
  readonly prefill?: Prefill | undefined;
}

export function OrderTicket({ paintingId, prefill }: Props): ReactNode {
  const { t } = useTranslation('ticket');
  const query = useApi('paintings.detail', { painting_id: paintingId, currency: useAccountCurrency() });
  const live = useLivePainting(paintingId);
  const kept = query.data?.data;
  const painting = kept && withEvent(kept, live);
  return (
    <div className="ticket" role="group" aria-label={t('title')}>
      {!painting && <QueryBoundary query={query}>{() => null}</QueryBoundary>}
      {painting &&
        (painting.market === Market.resale && !hasEnded(painting) ? (
          <TicketForm key={painting.id} painting={painting} prefill={prefill} />
        ) : (
          <BeforeResale painting={painting} />
        ))}
    </div>
  );
}
