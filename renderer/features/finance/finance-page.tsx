import './finance.css';
import { CreditCardIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#renderer/components/data-table.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { RowReason } from '#renderer/components/row-reason.tsx';
import { RowState } from '#renderer/components/row-state.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import { formatDate } from '#renderer/lib/format.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { accountsOf, leftOwing, reasonOf } from '#shared/books/transactions.ts';
import type { HistoryRow } from '#shared/ipc/books.ts';
import { BookList, RowReference } from '../book-list/index.ts';
import { HoldsLink } from '../holds/index.ts';
import { FundingPanel } from '../withdraw/index.ts';

export function FinancePage(): ReactNode {
  const { t } = useTranslation('finance');
  return (
    <>
      <PageHeader title={t('title')} />
      <Cards />
      <Transactions />
    </>
  );
}

function Cards(): ReactNode {
  const { t } = useTranslation(['finance', 'common']);
  const member = useMember();
  if (!member) return null;
  return (
    <div className="finance-cards">
      <Panel
        title={t('common:wallet')}
        aside={<LinkButton to="/user/withdraw" intent="primary" text={t('withdraw')} />}
      >
        <p className="finance-balance">
          <Amount own value={member.wallet_amount} />
        </p>
        <p className="muted">
          {t('available')}
          {member.wallet_held.cents > 0 && (
            <>
              {' · '}
              <HoldsLink>
                <Amount own value={member.wallet_held} /> {t('held')}
              </HoldsLink>
            </>
          )}
        </p>
        <p className="finance-exchange muted">{t('noExchange')}</p>
      </Panel>
      <FundingPanel />
    </div>
  );
}

/** What the amount alone would hide. */
function AmountNote({ row }: { row: HistoryRow }): ReactNode {
  const { t } = useTranslation(['finance', 'common']);
  const owed = leftOwing(row);
  if (owed) {
    return (
      <>
        <Amount own value={owed} /> {t('common:books.leftOwing')}
      </>
    );
  }
  if (row.status === 'REJECTED') {
    return (
      <>
        <Amount own value={row.total_amount} /> {t('requested')}
      </>
    );
  }
  return (
    row.wallet_change.cents < 0 &&
    row.wallet_change.cents !== row.signed_amount.cents && (
      <>
        <Amount own value={row.wallet_change} signed /> {t('fromWallet')}
      </>
    )
  );
}

function Transactions(): ReactNode {
  const { t } = useTranslation('finance');
  const language = useLanguage();
  const columns: Column<HistoryRow>[] = [
    {
      header: t('columns.reference'),
      sort: 'reference',
      cell: (row) => <RowReference row={row} />,
    },
    {
      header: t('columns.date'),
      sort: 'date',
      cell: (row) => <span className="figure">{formatDate(row.t, language)}</span>,
    },
    {
      header: t('columns.account'),
      cell: (row) => `${accountsOf(row).from[language]} → ${accountsOf(row).to[language]}`,
    },
    {
      header: t('columns.nature'),
      sort: 'kind',
      cell: (row) => (
        <span className="finance-name" title={row.label[language]}>
          {row.label[language]}
        </span>
      ),
      note: (row) => (
        <RowState row={row}>
          {reasonOf(row) === null ? (
            <span className="finance-name">{row.painting?.title[language]}</span>
          ) : (
            <RowReason reason={reasonOf(row)} />
          )}
        </RowState>
      ),
    },
    {
      header: t('columns.amount'),
      sort: 'amount',
      kind: 'figure',
      cell: (row) => <Amount own value={row.signed_amount} signed />,
      note: (row) => <AmountNote row={row} />,
    },
  ];
  const empty = (
    <StateMessage icon={<CreditCardIcon />} title={t('empty.title')}>
      {t('empty.body')}
    </StateMessage>
  );
  return (
    <div className="finance-transactions stack">
      <BookList tab="FINANCE" name="finance" title={t('transactions')} columns={columns} empty={empty} />
    </div>
  );
}
