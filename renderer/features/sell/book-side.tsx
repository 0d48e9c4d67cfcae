import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import type { BookLevel } from '#shared/contract/orders.ts';
import { listedParts, useListings } from './use-listings.ts';

const LEVELS_SHOWN = 4;

/** The best prices on one side of the book: the bids that a sale would meet, or the asks that it competes with. */
export function BookSide({ paintingId, side }: { paintingId: string; side: 'bids' | 'asks' }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const query = useApi('order.book', { painting_id: paintingId });
  const { orders } = useListings();
  const own = ({ price }: BookLevel): number =>
    listedParts(
      orders
        .filter(
          (order) => order.side === (side === 'bids' ? 'BID' : 'ASK') && order.price.cents === price.cents,
        )
        .map((order) => ({ ...order, reserved_part: 0 })),
      paintingId,
    );
  return (
    <section className="sell-book data-table">
      <h3>{t(side)}</h3>
      <QueryBoundary
        query={query}
        empty={({ data }) => data[side].length === 0 && <p className="muted">{t(`none.${side}`)}</p>}
      >
        {({ data }) => (
          <table aria-label={t(side)}>
            <thead>
              <tr>
                {[t('common:partPrice'), t('parts'), t('yours')].map((header) => (
                  <th key={header} scope="col" className="eyebrow" data-kind="figure">
                    {header}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data[side].slice(0, LEVELS_SHOWN).map((level) => (
                <tr key={level.price.cents}>
                  <td data-kind="figure">
                    <Amount value={level.price} />
                  </td>
                  <td data-kind="figure">
                    <Count value={level.total_part} />
                  </td>
                  <td data-kind="figure">
                    <Count own value={own(level)} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </QueryBoundary>
    </section>
  );
}
