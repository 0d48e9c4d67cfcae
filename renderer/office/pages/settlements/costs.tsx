import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { costStates, type SettlementCost } from '#shared/office/commands/settlements.ts';
import { Amount, CommandButton, Panel, ReadTable, Status, useText, type Column } from '../../kit.ts';
import { texts } from './texts.ts';

export function useCostColumns(): Column<SettlementCost>[] {
  const t = useText();
  return [
    { header: t(texts.cost), cell: ({ label }) => t(label) },
    {
      header: t(texts.state),
      cell: ({ state }) => (
        <Status tone={state === 'paid' ? 'good' : 'warning'}>{t(costStates[state])}</Status>
      ),
      note: ({ payout }) => payout,
    },
    { header: t(texts.amount), kind: 'figure', cell: ({ amount }) => <Amount value={amount} /> },
    {
      header: t(texts.actions),
      kind: 'action',
      cell: ({ cost, label, state }) =>
        state === 'owed' && (
          <CommandButton
            name="payouts cost"
            size="small"
            text={t(texts.pay)}
            title={t(texts.payOf, { label })}
            aria-label={t(texts.payOf, { label })}
            preset={{ cost }}
          />
        ),
    },
  ];
}

/** For the payouts' page. */
export function OwedCosts(): ReactNode {
  const t = useText();
  const columns = useCostColumns();
  return (
    <Panel title={t(texts.owedCosts)} flush>
      <ReadTable
        name="payouts costs"
        label={t(texts.owedCosts)}
        rows={({ costs }) => costs}
        rowKey={({ cost }) => String(cost)}
        empty={t(texts.noneOwed)}
        columns={[
          {
            header: t(texts.painting),
            cell: ({ symbol }) => <Link to={`/paintings/${symbol}`}>{symbol}</Link>,
          },
          ...columns,
        ]}
      />
    </Panel>
  );
}
