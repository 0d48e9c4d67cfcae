import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '#renderer/components/layout.tsx';
import { CardPage } from '#renderer/components/list-controls.tsx';
import { PaintingControls, usePaintingList } from '#renderer/components/painting-controls.tsx';
import { PaintingWall } from '#renderer/components/painting-wall.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useDisplayCurrency } from '#renderer/lib/terminal.ts';
import type { MarketType } from '#shared/contract/catalogue.ts';
import { EmptyMarket } from './empty-market.tsx';

export function PrimaryMarketPage(): ReactNode {
  return <PublicMarket type="primary" />;
}

export function SecondaryMarketPage(): ReactNode {
  return <PublicMarket type="secondary" />;
}

function PublicMarket({ type }: { type: MarketType }): ReactNode {
  const { t } = useTranslation('market');
  const list = usePaintingList(`${type}-market`, 24);
  const input = { type, currency: useDisplayCurrency(), ...list.choices, ...list.paging.range };
  const query = useApi('paintings.list', input, { keepPrevious: true });
  return (
    <>
      <PageHeader title={t(type)} lead={t(`${type}Lead`)} />
      <PaintingControls list={list} type={type} />
      <QueryBoundary
        query={query}
        empty={({ data }) => data.total === 0 && <EmptyMarket type={type} onClear={list.clear} />}
      >
        {({ data }) => (
          <CardPage total={data.total} paging={list.paging}>
            <PaintingWall paintings={data.paintings} />
          </CardPage>
        )}
      </QueryBoundary>
    </>
  );
}
