import { BriefcaseIcon } from '@blueprintjs/icons';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count, Percentage, Surface } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LineChart } from '#renderer/components/line-chart.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary, StateMessage } from '#renderer/components/states.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { usePaging } from '#renderer/lib/use-paging.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import type { Holding, Portfolio } from '#shared/ipc/books.ts';
import { percentChange } from '#shared/money/money.ts';

export function PortfolioPage(): ReactNode {
  const { t } = useTranslation(['portfolio', 'common']);
  return (
    <>
      <PageHeader title={t('title')} />
      <BooksBoundary query={useBooks('books.portfolio', {})}>
        {(portfolio) => (
          <>
            <Summary portfolio={portfolio} />
            {portfolio.holdings.length > 0 ? (
              <>
                <ValueChart portfolio={portfolio} />
                <Holdings holdings={portfolio.holdings} />
              </>
            ) : (
              <StateMessage
                icon={<BriefcaseIcon />}
                title={t('empty.title')}
                action={<LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />}
              >
                {t('empty.body')}
              </StateMessage>
            )}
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
      <Amount value={gain} signed /> <Percentage value={percentChange(cost.cents, value.cents)} />{' '}
      {t('onCost')}
    </>
  );
  const held = member && member.wallet_held.cents > 0 && (
    <>
      <Amount value={member.wallet_held} /> {t('held')}
    </>
  );
  return (
    <Facts as="cards">
      <Fact label={t('value')} note={gain.cents !== 0 && change}>
        <Amount value={value} />
      </Fact>
      <Fact label={t('parts')} note={holdings.length > 0 && t('works', { count: holdings.length })}>
        <Count value={portfolio.quantity} />
      </Fact>
      <Fact label={t('dividends')}>
        <Amount value={portfolio.dividends} />
      </Fact>
      <Fact label={t('common:wallet')} note={held}>
        <Amount value={member?.wallet_amount ?? null} />
      </Fact>
    </Facts>
  );
}

function ValueChart({ portfolio: { holdings, value } }: { portfolio: Portfolio }): ReactNode {
  const { t } = useTranslation('portfolio');
  const language = useLanguage();
  const lines = useMemo(
    () =>
      holdings.map(({ painting, history }) => ({
        id: painting.id,
        label: painting.title[language],
        points: history.map((day) => ({ time: day.date, value: majorUnits(day.value) })),
      })),
    [holdings, language],
  );
  return (
    <Panel title={t('evolution')}>
      <LineChart lines={lines} currency={value.currency} />
    </Panel>
  );
}

function Holdings({ holdings }: { holdings: readonly Holding[] }): ReactNode {
  const { t } = useTranslation(['portfolio', 'common']);
  const paging = usePaging('portfolio', 4);
  const { offset, limit } = paging.range;
  const columns: Column<Holding>[] = [
    { header: t('common:work'), cell: (row) => <WorkLabel work={row.painting} /> },
    {
      header: t('common:partPrice'),
      kind: 'figure',
      cell: (row) => <Amount value={row.partPrice} />,
      note: (row) => <Percentage value={row.percentage} />,
    },
    {
      header: t('columns.quantity'),
      kind: 'figure',
      cell: (row) => <Count value={row.quantity} />,
      note: (row) => <Surface parts={row.quantity} />,
    },
    { header: t('columns.cost'), kind: 'figure', cell: (row) => <Amount value={row.cost} /> },
    { header: t('columns.total'), kind: 'figure', cell: (row) => <Amount value={row.value} /> },
    { header: t('columns.gain'), kind: 'figure', cell: (row) => <Amount value={row.gain} signed /> },
    {
      header: t('columns.workValue'),
      kind: 'figure',
      cell: (row) => <Amount value={row.valueOfWork} whole />,
    },
  ];
  return (
    <Panel title={t('holdings')} flush>
      <DataTable
        label={t('holdings')}
        columns={columns}
        rows={holdings.slice(offset, offset + limit)}
        rowKey={(row) => row.painting.id}
        total={holdings.length}
        paging={paging}
      />
    </Panel>
  );
}
