import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#renderer/components/data-table.tsx';
import { Amount, Count, Percentage, Private } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader } from '#renderer/components/layout.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { useBooks } from '#renderer/lib/queries.ts';
import { useMember, useTerminal } from '#renderer/lib/terminal.ts';
import type { Holding, Portfolio } from '#shared/ipc/books.ts';
import { percentChange } from '#shared/money/money.ts';
import { ExportMenu } from '../exports/index.ts';
import { HoldsLink } from '../holds/index.ts';
import { OwnedWorks } from './owned-works.tsx';
import { PaintingChart } from './painting-chart.tsx';

export function PortfolioPage(): ReactNode {
  const { t } = useTranslation(['portfolio', 'sell']);
  const costMethod = useTerminal((state) => state.preferences.costMethod);
  const columns: Column<Holding>[] = [
    { header: t('cost'), kind: 'figure', cell: (row) => <Amount own value={row.cost} /> },
    {
      header: t('sell:columns.total'),
      kind: 'figure',
      cell: (row) => <Amount own value={row.value} />,
      note: (row) => row.gain.cents !== 0 && <Amount own value={row.gain} signed />,
    },
    {
      header: t('sell:columns.workValue'),
      kind: 'figure',
      cell: (row) => <Amount value={row.valueOfWork} whole />,
    },
  ];
  return (
    <>
      <PageHeader title={t('title')} lead={t(`method.${costMethod}`)} aside={<ExportMenu />} />
      <BooksBoundary query={useBooks('books.portfolio', {})}>
        {(portfolio) => (
          <>
            <Summary portfolio={portfolio} />
            {portfolio.holdings.length > 0 && <PaintingChart portfolio={portfolio} />}
            <OwnedWorks name="portfolio" holdings={portfolio.holdings} columns={columns} />
          </>
        )}
      </BooksBoundary>
    </>
  );
}

function Summary({ portfolio }: { portfolio: Portfolio }): ReactNode {
  const { t } = useTranslation(['portfolio', 'common']);
  const member = useMember();
  const { value, cost, gain, holdings } = portfolio;
  const change = (
    <>
      <Private>
        <Amount value={gain} signed /> <Percentage value={percentChange(cost.cents, value.cents)} />
      </Private>{' '}
      {t('onCost')}
    </>
  );
  const held = member && member.wallet_held.cents > 0 && (
    <HoldsLink>
      <Amount own value={member.wallet_held} /> {t('held')}
    </HoldsLink>
  );
  return (
    <Facts as="cards">
      <Fact label={t('value')} note={gain.cents !== 0 && change}>
        <Amount own value={value} />
      </Fact>
      <Fact label={t('parts')} note={holdings.length > 0 && t('works', { count: holdings.length })}>
        <Count own value={portfolio.quantity} />
      </Fact>
      <Fact label={t('dividends')}>
        <Amount own value={portfolio.dividends} />
      </Fact>
      <Fact label={t('common:wallet')} note={held}>
        <Amount own value={member?.wallet_amount ?? null} />
      </Fact>
    </Facts>
  );
}
