import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import type { BookLevel } from '#shared/contract/orders.ts';
import { listedParts, useListings } from './use-listings.ts';

const LEVELS_SHOWN = 6;

/** What a new listing competes with: the cheapest prices on the book. */
export function Asks({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const query = useApi('order.book', { painting_id: paintingId });
  const { listings } = useListings();
  const own = ({ price }: BookLevel): number =>
    listedParts(
      listings
        .filter((order) => order.price.cents === price.cents)
        .map((order) => ({ ...order, reserved_part: 0 })),
      paintingId,
    );
  return (
    <section className="sell-asks data-table">
      <h3>{t('asks')}</h3>
      <QueryBoundary
        query={query}
        empty={({ data }) => data.asks.length === 0 && <p className="muted">{t('noAsks')}</p>}
      >
        {({ data }) => (
          <table aria-label={t('asks')}>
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
              {data.asks.slice(0, LEVELS_SHOWN).map((level) => (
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
