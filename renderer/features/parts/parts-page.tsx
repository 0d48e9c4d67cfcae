import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#renderer/components/data-table.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LineChart } from '#renderer/components/line-chart.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { useBooks } from '#renderer/lib/queries.ts';
import type { Holding, Portfolio } from '#shared/ipc/books.ts';
import { useValueLines } from '../portfolio/value-lines.ts';
import { OwnedWorks } from '../sell/owned-works.tsx';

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

function Parts({ portfolio: { holdings, value } }: { portfolio: Portfolio }): ReactNode {
  const { t } = useTranslation(['parts', 'sell']);
  const lines = useValueLines(holdings);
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
          <LineChart own lines={lines} currency={value.currency} toggles={holdings.length > 1} />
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
