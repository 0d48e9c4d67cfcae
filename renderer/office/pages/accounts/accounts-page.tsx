import './accounts.css';
import { useId, useState, type ReactNode } from 'react';
import { isoCode, type Currency } from '#shared/money/money.ts';
import type { CurrencyAccounts } from '#shared/office/commands/house.ts';
import { DayInput } from '../../../components/day-input.tsx';
import {
  Actions,
  Amount,
  CommandButton,
  DataTable,
  PageHeader,
  Panel,
  Reading,
  Status,
  useRead,
  useText,
  type Column,
} from '../../kit.ts';
import { CashChart } from './cash-chart.tsx';
import { Funds } from './funds.tsx';
import { Reports, TrialBalance } from './reports.tsx';
import { ShortfallBanner } from './shortfall-banner.tsx';
import { texts } from './texts.ts';

function Positions({ currencies }: { currencies: readonly CurrencyAccounts[] }): ReactNode {
  const t = useText();
  const amounts = (
    header: string,
    key: Exclude<keyof CurrencyAccounts, 'curr'>,
  ): Column<CurrencyAccounts> => ({
    header,
    kind: 'figure',
    cell: (row) => <Amount value={{ value: row[key], curr: row.curr }} />,
  });
  const columns: Column<CurrencyAccounts>[] = [
    { header: t(texts.currency), cell: ({ curr }) => isoCode(curr) },
    amounts(t(texts.cash), 'cash'),
    amounts(t(texts.members), 'owed_to_members'),
    amounts(t(texts.consignors), 'owed_to_consignors'),
    amounts(t(texts.house), 'house'),
    {
      header: t(texts.shortfall),
      kind: 'figure',
      cell: ({ shortfall, curr }) => (
        <Status tone={shortfall > 0 ? 'bad' : 'good'}>
          {shortfall > 0 ? <Amount value={{ value: shortfall, curr }} /> : t(texts.none)}
        </Status>
      ),
    },
  ];
  return (
    <DataTable label={t(texts.position)} columns={columns} rows={currencies} rowKey={({ curr }) => curr} />
  );
}

export function AccountsPage(): ReactNode {
  const t = useText();
  const dateId = useId();
  const [at, setAt] = useState<string>();
  const [currency, setCurrency] = useState<Currency>('EURO');
  const today = useRead('accounts');
  const dated = useRead('accounts', { at }, { keepLast: true });
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={
          <Actions>
            <div className="accounts-date">
              <label htmlFor={dateId}>{t(texts.at)}</label>
              <DayInput id={dateId} value={at} onChange={setAt} />
            </div>
            <CommandButton name="house fund" intent="primary" />
          </Actions>
        }
      />
      {today.data?.currencies.map(
        ({ curr, shortfall }) =>
          shortfall > 0 && <ShortfallBanner key={curr} curr={curr} value={shortfall} />,
      )}
      <Panel title={t(texts.position)} flush>
        <Reading query={dated}>{({ currencies }) => <Positions currencies={currencies} />}</Reading>
      </Panel>
      <CashChart at={at} currency={currency} onCurrency={setCurrency} />
      <TrialBalance at={at} currency={currency} />
      <Reports at={at} />
      <Funds />
    </>
  );
}
