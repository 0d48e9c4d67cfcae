import type { ReactNode } from 'react';
import type { ListedFund } from '#shared/office/commands/house.ts';
import { Amount, CommandButton, Instant, Panel, ReadTable, Status, useText, type Column } from '../../kit.ts';
import { texts } from './texts.ts';

export function Funds(): ReactNode {
  const t = useText();
  const columns: Column<ListedFund>[] = [
    { header: t(texts.recorded), cell: (fund) => <Instant value={fund.t} /> },
    { header: t(texts.bankReference), cell: (fund) => fund.bank_reference, note: (fund) => fund.reason },
    { header: t(texts.amount), kind: 'figure', cell: (fund) => <Amount value={fund.amount} /> },
    {
      header: t(texts.reverse),
      kind: 'action',
      cell: ({ reversal, bank_reference }) =>
        reversal ? (
          <Status>{t(texts.reversed)}</Status>
        ) : (
          <CommandButton
            name="house reverse"
            size="small"
            text={t(texts.reverse)}
            aria-label={t(texts.reverseOne, { reference: bank_reference })}
            preset={{ bankReference: bank_reference }}
          />
        ),
    },
  ];
  return (
    <Panel title={t(texts.funds)} flush>
      <ReadTable
        name="house funds"
        label={t(texts.funds)}
        rows={({ funds }) => funds}
        rowKey={({ reference_id }) => reference_id}
        columns={columns}
        empty={t(texts.noFunds)}
        emptyHint={t(texts.noFundsHint)}
      />
    </Panel>
  );
}
