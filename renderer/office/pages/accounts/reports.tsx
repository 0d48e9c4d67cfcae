import { CalculatorIcon, DownloadIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { isoCode, type Currency } from '#shared/money/money.ts';
import { reportCommands, type TrialBalanceRow } from '#shared/office/commands/reports.ts';
import {
  Actions,
  Amount,
  CommandButton,
  DataTable,
  Panel,
  Reading,
  StateMessage,
  useLanguage,
  useRead,
  useText,
  type Column,
} from '../../kit.ts';
import { texts } from './texts.ts';

export function TrialBalance({ at, currency }: { at: string | undefined; currency: Currency }): ReactNode {
  const t = useText();
  const title = t(texts.trialBalance, { currency: isoCode(currency) });
  const query = useRead('reports trial-balance', { at }, { keepLast: true });
  const rows = query.data?.rows.filter(({ curr }) => curr === currency) ?? [];
  const amounts = (header: string, of: (row: TrialBalanceRow) => number): Column<TrialBalanceRow> => ({
    header,
    kind: 'figure',
    cell(row) {
      if (row.book !== 'total') return of(row) > 0 && <Amount value={{ value: of(row), curr: currency }} />;
      const cents = rows.slice(0, -1).reduce((sum, each) => sum + Math.max(0, Math.round(of(each) * 100)), 0);
      return (
        <strong>
          <Amount value={{ value: cents / 100, curr: currency }} />
        </strong>
      );
    },
  });
  const columns: Column<TrialBalanceRow>[] = [
    {
      header: t(texts.account),
      cell: ({ book, label }) => (book === 'total' ? <strong>{t(label)}</strong> : t(label)),
    },
    amounts(t(texts.debits), ({ debits }) => debits),
    amounts(t(texts.credits), ({ credits }) => credits),
    amounts(t(texts.debitBalance), ({ balance }) => balance),
    amounts(t(texts.creditBalance), ({ balance }) => -balance),
  ];
  return (
    <Panel title={title} flush>
      <Reading query={query}>
        {() =>
          rows.length === 0 ? (
            <StateMessage icon={<CalculatorIcon />} title={t(texts.noMoney)} />
          ) : (
            <DataTable label={title} columns={columns} rows={rows} rowKey={({ book }) => book} />
          )
        }
      </Reading>
    </Panel>
  );
}

type ReportName = keyof typeof reportCommands;

const names = Object.keys(reportCommands) as ReportName[];

function Download({
  name,
  format,
  at,
}: {
  name: ReportName;
  format: string;
  at: string | undefined;
}): ReactNode {
  const t = useText();
  const language = useLanguage();
  const out = `${name.slice('reports '.length)}.${format.toLowerCase()}`;
  // Each report takes the date under the name that it has a field for.
  const initial = { out, at, to: at };
  return (
    <CommandButton
      name={name}
      size="small"
      icon={<DownloadIcon />}
      text={format}
      aria-label={t(texts.downloadAs, { format, report: reportCommands[name].title })}
      preset={{ out, ...(name !== 'reports journal' && { language }) }}
      initial={initial}
    />
  );
}

export function Reports({ at }: { at: string | undefined }): ReactNode {
  const t = useText();
  const columns: Column<ReportName>[] = [
    {
      header: t(texts.report),
      cell: (name) => t(reportCommands[name].title),
      note: (name) => <span className="accounts-summary">{t(reportCommands[name].summary)}</span>,
    },
    {
      header: t(texts.download),
      kind: 'action',
      cell: (name) => (
        <Actions>
          {(name === 'reports journal' ? ['Beancount'] : ['CSV', 'XLSX']).map((format) => (
            <Download key={format} name={name} format={format} at={at} />
          ))}
        </Actions>
      ),
    },
  ];
  return (
    <Panel title={t(texts.reports)} flush>
      <DataTable label={t(texts.reports)} columns={columns} rows={names} rowKey={(name) => name} />
    </Panel>
  );
}
