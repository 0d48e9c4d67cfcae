import './withdraw.css';
import { Button } from '@blueprintjs/core';
import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader, Panel } from '#renderer/components/layout.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { formatDate } from '#renderer/lib/format.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { usePaging, type Paging } from '#renderer/lib/use-paging.ts';
import { isAmong, unrecognised } from '#shared/contract/growth.ts';
import { withdrawalState } from '#shared/contract/withdrawals.ts';
import type { OperationOutput } from '#shared/ipc/operations.ts';
import type { WithdrawalRow } from '#shared/ipc/withdrawals.ts';
import { HoldsLink } from '../holds/index.ts';
import { MissingDetail } from '../profile/missing-detail.tsx';
import { Steps } from './steps.tsx';
import { useWithdraw } from './use-withdraw.ts';

const PAGE_SIZE = 3;

export function WithdrawPage(): ReactNode {
  const { t } = useTranslation('withdraw');
  const member = useMember();
  const actor = useWithdraw();
  const busy = useSelector(actor, (state) => state.matches('opening') || state.matches('confirming'));
  const pendingPaging = usePaging('withdrawals-pending', PAGE_SIZE);
  const historyPaging = usePaging('withdrawals-history', PAGE_SIZE);
  const pending = useBooks(
    'books.withdrawals',
    { decided: false, ...pendingPaging.range },
    { keepPrevious: true },
  );
  const history = useBooks(
    'books.withdrawals',
    { decided: true, ...historyPaging.range },
    { keepPrevious: true },
  );

  const [missing, setMissing] = useState<'phone' | 'bank' | null>(null);
  useEffect(() => {
    const subscription = actor.on('profileIncomplete', ({ failure }) =>
      setMissing(failure.code === 'phone_unverified' ? 'phone' : 'bank'),
    );
    return () => subscription.unsubscribe();
  }, [actor]);

  const [turnPending, turnHistory] = [pendingPaging.setOffset, historyPaging.setOffset];
  useEffect(() => {
    const subscription = actor.on('requested', () => [turnPending, turnHistory].forEach((turn) => turn(0)));
    return () => subscription.unsubscribe();
  }, [actor, turnPending, turnHistory]);
  // A decision can take away the last row of the page on view.
  const emptied = pending.data?.rows.length === 0;
  useEffect(() => {
    if (emptied) turnPending(0);
  }, [emptied, turnPending]);

  if (!member) return null;
  return (
    <>
      <PageHeader
        title={t('title')}
        aside={
          <Button
            intent="primary"
            text={t('request')}
            loading={busy}
            onClick={() => actor.send({ type: 'OPEN' })}
          />
        }
      />
      <Steps actor={actor} wallet={member.wallet_amount} />
      {missing && (
        <MissingDetail
          key={missing}
          detail={missing}
          onClose={() => setMissing(null)}
          onDone={() => {
            setMissing(null);
            actor.send({ type: 'OPEN' });
          }}
        />
      )}
      <Facts as="cards">
        <Fact label={t('balance')}>
          <Amount own value={member.wallet_amount} />
        </Fact>
        <Fact label={t('held')} note={<HoldsLink>{t('heldNote')}</HoldsLink>}>
          <Amount own value={member.wallet_held} />
        </Fact>
      </Facts>
      <BooksBoundary query={history}>
        {(decided) => (
          <div className="withdrawals stack">
            {pending.data && <Withdrawals list="pending" page={pending.data} paging={pendingPaging} />}
            <Withdrawals list="history" page={decided} paging={historyPaging} />
          </div>
        )}
      </BooksBoundary>
    </>
  );
}

interface ListProps {
  readonly list: 'pending' | 'history';
  readonly page: OperationOutput<'books.withdrawals'>;
  readonly paging: Paging;
}

function Withdrawals({ list, page: { rows, total }, paging }: ListProps): ReactNode {
  const { t } = useTranslation('withdraw');
  const language = useLanguage();
  const columns: Column<WithdrawalRow>[] = [
    { header: t('reference'), cell: (row) => <span className="figure muted">{row.reference_id}</span> },
    { header: t('amount'), kind: 'figure', cell: (row) => <Amount own value={row.amount} /> },
    {
      header: t('date'),
      cell: (row) => <span className="figure">{formatDate(row.requested_at, language)}</span>,
    },
    {
      header: t('status'),
      cell: (row) => (
        <span className={row.state === 'REJECTED' ? 'fault' : undefined}>
          {isAmong(withdrawalState.options, row.state)
            ? t(`states.${row.state}`, { date: formatDate(row.changed_at, language) })
            : unrecognised(row.state, 'state')[language]}
        </span>
      ),
      note: (row) => row.note,
    },
  ];
  const title = t(`${list}.title`);
  return (
    <Panel title={title} flush={total > 0}>
      {total === 0 ? (
        <p className="muted">{t(`${list}.empty`)}</p>
      ) : (
        <DataTable
          label={title}
          columns={columns}
          rows={rows}
          rowKey={(row) => row.reference_id}
          total={total}
          paging={paging}
        />
      )}
    </Panel>
  );
}
