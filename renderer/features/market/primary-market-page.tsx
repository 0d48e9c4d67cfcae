import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pager } from '#renderer/components/data-table.tsx';
import { PageHeader } from '#renderer/components/layout.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useDisplayCurrency } from '#renderer/lib/terminal.ts';
import { usePaging } from '#renderer/lib/use-paging.ts';
import { EmptyMarket } from './empty-market.tsx';
import { PaintingWall } from './painting-wall.tsx';

export function PrimaryMarketPage(): ReactNode {
  const { t } = useTranslation('market');
  const paging = usePaging('primary-market', 24);
  const currency = useDisplayCurrency();
  const query = useApi(
    'paintings.list',
    { type: 'primary', currency, ...paging.range },
    { keepPrevious: true },
  );
  return (
    <>
      <PageHeader title={t('primary')} lead={t('primaryLead')} />
      <QueryBoundary query={query} empty={({ data }) => data.total === 0 && <EmptyMarket type="primary" />}>
        {({ data }) => (
          <>
            <PaintingWall paintings={data.paintings} />
            <Pager total={data.total} paging={paging} />
          </>
        )}
      </QueryBoundary>
    </>
  );
}
