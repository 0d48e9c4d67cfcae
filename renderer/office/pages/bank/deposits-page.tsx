import './bank.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shownAmount } from '#shared/office/command.ts';
import type { ListedDeposit } from '#shared/office/commands/deposits.ts';
import {
  Actions,
  Amount,
  CommandButton,
  Instant,
  PageHeader,
  Panel,
  ReadTable,
  Status,
  useLanguage,
  useText,
  type Column,
} from '../../kit.ts';
import { texts } from './texts.ts';

export function DepositsPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const columns: Column<ListedDeposit>[] = [
    {
      header: t(texts.creditedAt),
      cell: (row) => <Instant value={row.t} />,
      note: (row) => row.reference_id,
    },
    {
      header: t(texts.member),
      cell: ({ email }) => <Link to={`/members/${encodeURIComponent(email)}`}>{email}</Link>,
    },
    {
      header: t(texts.bankReference),
      cell: (row) => <span className="bank-words">{row.bank_reference}</span>,
    },
    { header: t(texts.amount), kind: 'figure', cell: ({ amount }) => <Amount value={amount} /> },
    {
      header: t(texts.state),
      cell: ({ reversal }) => (
        <Status tone={reversal ? 'bad' : 'good'}>{t(reversal ? texts.reversed : texts.credited)}</Status>
      ),
      note: ({ reason }) => reason && <span className="bank-words">{reason}</span>,
    },
    {
      header: t(texts.action),
      kind: 'action',
      cell: ({ reversal, bank_reference, email, amount }) =>
        !reversal && (
          <CommandButton
            name="deposits reverse"
            size="small"
            text={t(texts.reverse)}
            aria-label={t(texts.reverseDeposit, { reference: bank_reference })}
            about={`${shownAmount(amount, language)} · ${email}`}
            preset={{ bankReference: bank_reference }}
          />
        ),
    },
  ];
  const actions = (
    <Actions>
      <CommandButton name="adjust" />
      <CommandButton name="deposits credit" intent="primary" />
    </Actions>
  );
  return (
    <>
      <PageHeader title={t(texts.deposits)} lead={t(texts.depositsLead)} aside={actions} />
      <Panel title={t(texts.transfers)} flush>
        <ReadTable
          name="deposits list"
          label={t(texts.deposits)}
          rows={({ deposits }) => deposits}
          rowKey={({ reference_id }) => reference_id}
          columns={columns}
          empty={t(texts.noDeposits)}
          emptyHint={t(texts.noDepositsHint)}
          search={{ field: 'search', label: t(texts.searchDeposits) }}
        />
      </Panel>
    </>
  );
}
