import { HTMLTable } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';

const SHOWN_PRICES = 6;

/** The cheapest parts on offer, which a purchase takes first. */
export function Asks({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const query = useApi('order.book', { painting_id: paintingId });
  return (
    <QueryBoundary
      query={query}
      empty={({ data }) => data.asks.length === 0 && <p className="muted">{t('asks.none')}</p>}
    >
      {({ data: { asks } }) => (
        <>
          <HTMLTable compact className="buy-asks">
            <caption>{t('asks.title')}</caption>
            <thead>
              <tr>
                <th scope="col">{t('common:partPrice')}</th>
                <th scope="col">{t('parts')}</th>
                <th scope="col">{t('asks.listings')}</th>
              </tr>
            </thead>
            <tbody>
              {asks.slice(0, SHOWN_PRICES).map(({ price, total_part, orders }) => (
                <tr key={price.cents}>
                  <td>
                    <Amount value={price} />
                  </td>
                  <td>
                    <Count value={total_part} />
                  </td>
                  <td>
                    <Count value={orders} />
                  </td>
                </tr>
              ))}
            </tbody>
          </HTMLTable>
          <p className="muted">
            {asks.length > SHOWN_PRICES && `${t('asks.more')} `}
            {t('asks.cheapestFirst')}
          </p>
        </>
      )}
    </QueryBoundary>
  );
}
