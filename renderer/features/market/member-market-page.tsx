import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Count, Percentage, Price } from '#renderer/components/figures.tsx';
import { HaltNote } from '#renderer/components/halt.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { PaintingControls, usePaintingList } from '#renderer/components/painting-controls.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { Sparkline } from '#renderer/components/sparkline.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { MEMBER_PAINTING_PATH } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import type { MarketType, Painting } from '#shared/contract/catalogue.ts';
import { isOnSale } from '#shared/parts.ts';
import { EmptyMarket } from './empty-market.tsx';

export function MemberMarketPage(): ReactNode {
  const { t } = useTranslation('market');
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <MarketTable type="primary" />
      <MarketTable type="secondary" />
    </>
  );
}

function MarketTable({ type }: { type: MarketType }): ReactNode {
  const { t } = useTranslation(['market', 'common']);
  const list = usePaintingList(`market-${type}`, 6);
  const { paging } = list;
  const query = useApi(
    'paintings.market',
    { type, ...list.choices, ...paging.range },
    { keepPrevious: true },
  );
  const columns: Column<Painting>[] = [
    {
      header: t('common:work'),
      cell: (row) => <WorkLabel work={row} />,
      note: (row) => row.halt && <HaltNote halt={row.halt} />,
    },
    {
      header: t('columns.rating'),
      cell: (row) => <Sparkline values={row.evolution_list.map((year) => year.totalValue)} />,
    },
    {
      header: t(type === 'primary' ? 'columns.price' : 'columns.mark'),
      kind: 'figure',
      cell: (row) => <Price value={row.price_per_part} />,
      note: (row) => <Percentage value={row.percentage} />,
    },
    { header: t('columns.owned'), kind: 'figure', cell: (row) => <Count own value={row.part_quantity} /> },
    {
      header: t('columns.available'),
      kind: 'figure',
      cell: (row) =>
        isOnSale(row.market) ? <Count value={row.available_part} /> : <SaleState market={row.market} />,
      note: (row) => <span className="figure">{t('outOf', { total: row.total_part })}</span>,
    },
    {
      header: t('columns.total'),
      kind: 'figure',
      cell: (row) => <Price value={row.painting_price} whole />,
    },
    {
      header: t('columns.details'),
      kind: 'action',
      cell: (row) => (
        <LinkButton
          size="small"
          to={MEMBER_PAINTING_PATH}
          state={{ paintingId: row.id }}
          text={t('columns.details')}
        />
      ),
    },
  ];
  return (
    <Panel title={t(type)} flush>
      <PaintingControls list={list} type={type} />
      <QueryBoundary
        query={query}
        empty={({ data }) => data.total === 0 && <EmptyMarket type={type} onClear={list.clear} />}
      >
        {({ data }) => (
          <DataTable
            label={t(type)}
            columns={columns}
            rows={data.paintings}
            rowKey={(row) => row.id}
            total={data.total}
            paging={paging}
          />
        )}
      </QueryBoundary>
    </Panel>
  );
}
