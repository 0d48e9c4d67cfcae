import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#renderer/components/data-table.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { useBooks } from '#renderer/lib/queries.ts';
import type { Holding, Portfolio } from '#shared/ipc/books.ts';
import { OwnedWorks } from '../portfolio/owned-works.tsx';
import { ValueChart } from '../portfolio/value-chart.tsx';

export function PartsPage(): ReactNode {
  const { t } = useTranslation('parts');
  return (
    <>
      <PageHeader title={t('title')} />
      <BooksBoundary query={useBooks('books.portfolio', {})}>
        {(portfolio) => <Parts portfolio={portfolio} />}
      </BooksBoundary>
    </>
  );
}

function Parts({ portfolio }: { portfolio: Portfolio }): ReactNode {
  const { t } = useTranslation(['parts', 'sell']);
  const { holdings } = portfolio;
  const columns: Column<Holding>[] = [
    { header: t('sell:columns.total'), kind: 'figure', cell: (row) => <Amount own value={row.value} /> },
    {
      header: t('sell:columns.workValue'),
      kind: 'figure',
      cell: (row) => <Amount value={row.valueOfWork} whole />,
    },
  ];
  return (
    <>
      {holdings.length > 0 && (
        <Panel
          title={t('evolution')}
          aside={holdings.length > 1 && <span className="muted">{t('hint')}</span>}
        >
          <ValueChart portfolio={portfolio} />
        </Panel>
      )}
      <OwnedWorks
        name="parts"
        holdings={holdings}
        columns={columns}
        action={({ painting }) => (
          <LinkButton
            size="small"
            to={`/user/history?${new URLSearchParams({ tab: 'ARTWORK', painting: painting.id })}`}
            text={t('history')}
          />
        )}
      />
    </>
  );
}
