import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import {
  describeTransfer,
  shownIban,
  transferStates,
  type Transfer,
} from '#shared/office/commands/withdrawals.ts';
import {
  Actions,
  Amount,
  Choice,
  CommandButton,
  Instant,
  ReadTable,
  Status,
  useLanguage,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

type State = keyof typeof transferStates;

function TransferState({ state, batch, returned }: Transfer): ReactNode {
  const t = useText();
  if (returned !== null) return <Status tone="bad">{t(texts.returned)}</Status>;
  if (state === 'APPROVED') return <Status tone="good">{t(transferStates.approved)}</Status>;
  if (state === 'REJECTED') return <Status>{t(transferStates.rejected)}</Status>;
  return <Status tone="warning">{t(batch === null ? transferStates.pending : texts.inBatch)}</Status>;
}

function TransferActions(transfer: Transfer): ReactNode {
  const language = useLanguage();
  const { reference_id, state, batch, returned } = transfer;
  if (reference_id === null || state === 'REJECTED' || returned !== null) return null;
  const [preset, about] = [{ reference: reference_id }, describeTransfer(transfer, language)];
  const looks = { size: 'small', variant: 'minimal' } as const;
  return (
    <Actions>
      {state === 'PENDING' && batch === null ? (
        <>
          <CommandButton name="withdrawals approve" {...looks} preset={preset} about={about} />
          <CommandButton name="withdrawals reject" {...looks} preset={preset} about={about} />
        </>
      ) : (
        <CommandButton
          name="withdrawals return"
          {...looks}

          preset={preset}
          about={about}
        />
      )}
    </Actions>
  );
}

/** Those of one batch, or else the pending ones at first. */
export function TransferTable({ batch }: { batch?: string }): ReactNode {
  const t = useText();
  const [state, setState] = useState<State>(batch === undefined ? 'pending' : 'all');
  const states = (Object.keys(transferStates) as State[]).map((value) => ({
    value,
    label: t(transferStates[value]),
  }));
  return (
    <ReadTable
      name="withdrawals list"
      input={{ state, batch, newestFirst: batch === undefined && state !== 'pending' }}
      label={t(texts.transfers)}
      rows={({ withdrawals }) => withdrawals}
      rowKey={({ reference_id }) => String(reference_id)}
      search={{ field: 'search', label: t(texts.search) }}
      filters={<Choice label={t(texts.state)} options={states} value={state} onChange={setState} />}
      empty={t(texts.noTransfer)}
      columns={[
        {
          header: t(texts.requested),
          cell: (each) => <Instant value={each.t} />,
          note: (each) => each.reference_id,
        },
        {
          header: t(texts.payee),
          cell: ({ payee }) => payee ?? t(texts.house),
          note: ({ consignor, offer, email }) =>
            consignor === null ? (offer ?? email) : t(texts.consignor, { code: consignor }),
        },
        {
          header: t(texts.account),
          cell: ({ account_owner }) => account_owner,
          note: ({ iban }) => shownIban(iban),
        },
        { header: t(texts.amount), kind: 'figure', cell: ({ amount }) => <Amount value={amount} /> },
        {
          header: t(texts.state),
          cell: (each) => <TransferState {...each} />,
          note: (each) =>
            each.returned ??
            each.reason ??
            (batch === undefined && each.batch && <Link to={`/payouts/${each.batch}`}>{each.batch}</Link>),
        },
        { header: t(texts.actions), kind: 'action', cell: (each) => <TransferActions {...each} /> },
      ]}
    />
  );
}
